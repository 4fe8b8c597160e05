#include "ladders/io/game_settings.hpp"

#include <array>
#include <span>

#include "ladders/io/arguments.hpp"

namespace ladders {
namespace {

const std::string& one_value(const Node& node) {
  if (node.kind != Node::Kind::scalar) fail("expected one value here, not a list, a table or null");
  return node.text;
}

int number_in(const Node& node) { return small_number(one_value(node)); }

/// A list as `1,2,3`, and a map as `1:3,2:1`.
std::string as_one_text(const Node& node) {
  std::vector<std::string> items;
  for (const Node& child : node.children)
    items.push_back((node.kind == Node::Kind::map ? child.key + ":" : "") + one_value(child));
  return node.text + fmt::to_string(fmt::join(items, ","));
}

Dice dice_in(const Node& node) {
  const std::string text = as_one_text(node);
  if (const auto value = parse_whole(text); value > 1 && node.kind == Node::Kind::scalar) {
    fail(
        "{0} could mean a die with {0} sides or a single face; write d{0} for the one, or {0}:1 "
        "for the other",
        *value);
  }
  return Dice(text);
}

constexpr std::array<GameSetting, 13> settings_table{{
    {"name", [](Game& game, const Node& value) { game.name = one_value(value); }},
    {"squares", [](Game& game, const Node& value) { game.squares = number_in(value); }},
    {"start", [](Game& game, const Node& value) { game.start = number_in(value); }},
    {"columns", [](Game& game, const Node& value) { game.columns = number_in(value); }},
    {"dice", [](Game& game, const Node& value) { game.rules.dice = dice_in(value); }},
    {"finish",
     [](Game& game, const Node& value) { game.rules.finish = named<Finish>(one_value(value)); }},
    {"chain_jumps",
     [](Game& game, const Node& value) { game.rules.chain_jumps = truth_value(one_value(value)); }},
    {"roll_again",
     [](Game& game, const Node& value) {
       game.rules.roll_again = small_numbers(as_one_text(value));
     }},
    {"streak_limit",
     [](Game& game, const Node& value) { game.rules.streak_limit = number_in(value); }},
    {"streak_penalty",
     [](Game& game, const Node& value) {
       game.rules.streak_penalty = named<StreakPenalty>(one_value(value));
     }},
    {"enter_on",
     [](Game& game, const Node& value) {
       game.rules.enter_on = small_numbers(as_one_text(value));
     }},
    {"enter_moves",
     [](Game& game, const Node& value) { game.rules.enter_moves = truth_value(one_value(value)); }},
    {"bump",
     [](Game& game, const Node& value) { game.rules.bump = truth_value(one_value(value)); }},
}};

Jump jump_in_map(const Node& item) {
  std::array<std::optional<Square>, 2> ends;
  JumpKind kind = JumpKind::either;
  for (const Node& field : item.children) {
    if (const auto end = end_named(field.key)) {
      if (ends.at(*end)) fail("{} is given twice in one jump; keep one", in_quotes(field.key));
      ends.at(*end) = number_in(field);
    } else {
      choose(field.key, word_list("from", "to", "kind"));
      kind = kind_named(one_value(field));
    }
  }
  if (!ends[0] || !ends[1]) fail("a jump needs both 'from' and 'to'; add the missing one");
  check_direction({*ends[0], *ends[1]}, kind);
  return {*ends[0], *ends[1]};
}

}  // namespace

std::span<const GameSetting> game_settings() { return settings_table; }

Jump jump_in(const Node& item, bool is_map_entry, JumpKind kind) {
  Jump jump;
  if (is_map_entry) {
    if (!parse_whole(item.key))
      fail("{} is not a square; settings go above the jumps, or under [rules]",
           in_quotes(item.key));
    jump = {small_number(item.key), number_in(item)};
  } else if (item.kind == Node::Kind::map) {
    jump = jump_in_map(item);
  } else if (item.children.size() == 2) {
    jump = {number_in(item.children[0]), number_in(item.children[1])};
  } else {
    fail("each jump in a list must be a pair of squares, as in [[1, 38], [16, 6]]");
  }
  check_direction(jump, kind);
  return jump;
}

}  // namespace ladders
