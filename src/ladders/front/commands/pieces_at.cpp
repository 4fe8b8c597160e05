#include "ladders/front/commands/pieces_at.hpp"

#include <algorithm>

#include "ladders/base/values/node_values.hpp"

namespace ladders {
namespace {

/// Without the spaces around each plus sign, which would otherwise part the players.
std::string with_tight_sums(const std::string& text) {
  std::string tight = with_single_spaces(text);
  for (const std::string_view loose : {" +", "+ "}) {
    for (auto at = tight.find(loose); at != std::string::npos; at = tight.find(loose, at))
      tight.replace(at, loose.size(), "+");
  }
  return tight;
}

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
    } else {
      std::ranges::copy(smalls_in(item), std::back_inserter(squares));
    }
  }
  return squares;
}

std::vector<std::vector<Square>> pieces_at_in(const Node& node) {
  const auto is_several = [](const Node& item) {
    const auto* const text = std::get_if<std::string>(&item.scalar);
    // A plus sign may also begin a number.
    return item.kind == Node::Kind::list ||
           (text != nullptr && text->find('+', 1) != std::string::npos);
  };
  const auto* const text = std::get_if<std::string>(&node.scalar);
  const std::vector<Node> players = node.kind == Node::Kind::scalar && text != nullptr
                                        ? items_in(Node::of(with_tight_sums(*text)))
                                        : node.children;
  if (std::ranges::none_of(players, is_several)) return {};
  std::vector<std::vector<Square>> pieces(players.size());
  std::ranges::transform(players, pieces.begin(), pieces_of_player);
  if (std::ranges::all_of(pieces, [](const auto& squares) { return squares.size() == 1; }))
    pieces.clear();
  return pieces;
}

}  // namespace ladders
