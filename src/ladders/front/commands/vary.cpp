#include "ladders/front/commands/vary.hpp"

#include "ladders/base/work/limits.hpp"
#include "ladders/front/commands/option_reader.hpp"

namespace ladders {
namespace {

/// `d2..d20`, `d4,d6,2d6`, or dice of any form with semicolons between them.
std::vector<Dice> dice_list_in(const Node& node) {
  std::vector<Dice> dice;
  const std::string typed = lowercase(text_in(node));
  const bool has_faces =
      typed.find(';') != std::string::npos || typed.find('d') == std::string::npos;
  for (const auto item : split(typed, has_faces ? ";" : ",")) {
    const auto dots = item.find("..");
    if (dots == std::string_view::npos) {
      refuse_bare_number_as_dice(item);
      dice.emplace_back(item);
      continue;
    }
    const auto prefix = item.substr(0, item.find('d') + 1);
    if (prefix.empty() || prefix.size() > dots)
      fail("{} is not a range of dice; write one such as d2..d20", in_quotes(item));
    const auto first = item.substr(prefix.size(), dots - prefix.size());
    auto last = item.substr(dots + 2);
    if (last.starts_with(prefix)) last.remove_prefix(prefix.size());
    const auto sides = wholes_in(Node::of(fmt::format("{}..{}", first, last)));
    constexpr std::int64_t most_dice = 1000;
    require_between("the number of dice to compare", std::ssize(dice) + std::ssize(sides), 1,
                    most_dice);
    for (const auto count : sides) dice.emplace_back(fmt::format("{}{}", prefix, count));
  }
  return dice;
}

/// `79:` for the jumps from a square, and `:81` for those to one.
void read_ends(SweepOptions& options, const std::string& text) {
  const auto colon = text.find(':');
  if (colon == std::string::npos)
    fail("write add=79: for the jumps from a square, or add=:81 for those to one");
  if (colon > 0) options.first = small_in(Node::of(text.substr(0, colon)));
  if (colon + 1 < text.size()) options.last = small_in(Node::of(text.substr(colon + 1)));
}

}  // namespace

void read_vary(SweepOptions& options, const Node& node) {
  const std::string text = text_in(node);
  const auto equals = text.find('=');
  options.vary = named<Vary>(text.substr(0, equals));
  if (equals == std::string::npos) return;
  const Node list = Node::of(text.substr(equals + 1));
  if (options.vary == Vary::dice) {
    options.dice = at_least_one<std::vector<Dice>, dice_list_in>(list);
  } else if (options.vary == Vary::players) {
    options.players = at_least_one<std::vector<int>>(list);
  } else if (options.vary == Vary::add) {
    read_ends(options, text_in(list));
  } else {
    fail("only dice, players and add take values; write just {}", name_of(options.vary));
  }
}

}  // namespace ladders
