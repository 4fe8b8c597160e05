#include "ladders/front/commands/pieces_at.hpp"

#include <algorithm>

#include "ladders/base/values/node_values.hpp"

namespace ladders {
namespace {

std::vector<Square> pieces_of_player(const Node& node) {
  const auto* const text = std::get_if<std::string>(&node.scalar);
  if (node.kind != Node::Kind::scalar || text == nullptr) return squares_in(node);
  if (text->ends_with('+') || text->find("++") != std::string::npos)
    fail("{} lacks a square after a plus sign; write one player's pieces as in 3+7",
         in_quotes(*text));
  std::string listed = *text;
  std::ranges::replace(listed, '+', ',');
  return squares_in(Node::of(listed));
}

}  // namespace

std::vector<Square> squares_in(const Node& node) {
  std::vector<Square> squares;
  for (const Node& item : items_in(node)) {
    if (lowercase(text_in(item)) == square_name(waiting_square)) {
      squares.push_back(waiting_square);
    } else if (lowercase(text_in(item)) == square_name(jail_square)) {
      squares.push_back(jail_square);
    } else {
      std::ranges::copy(smalls_in(item), std::back_inserter(squares));
    }
  }
  return squares;
}

std::optional<Square> place_in(const Node& node) {
  return lowercase(trim(text_in(node))) == square_name(jail_square) ? jail_square : small_in(node);
}

std::vector<std::vector<Square>> pieces_at_in(const Node& node) {
  const auto is_several = [](const Node& item) {
    return item.kind == Node::Kind::list || is_sum(item);
  };
  const std::vector<Node> players =
      node.kind == Node::Kind::scalar ? items_in(with_tight_sums(node)) : node.children;
  if (std::ranges::none_of(players, is_several)) return {};
  std::vector<std::vector<Square>> pieces(players.size());
  std::ranges::transform(players, pieces.begin(), pieces_of_player);
  if (std::ranges::all_of(pieces, [](const auto& squares) { return squares.size() == 1; }))
    pieces.clear();
  return pieces;
}

}  // namespace ladders
