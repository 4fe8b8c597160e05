#pragma once

// Rolls as a game's rules tell them apart: by their totals and, where that matters, as doubles or
// not. An `int` that names a roll is its total, `two_dice`, or the index of a card.

#include <span>

#include "ladders/base/values/node.hpp"
#include "ladders/game.hpp"

namespace ladders {

/// One way in which the dice can fall.
struct Roll {
  int total = 0;
  bool is_doubles = false;
  /// What names it: `two_dice` if the rules tell it from another roll of that total.
  int shown = 0;
  Rational probability;

  /// Whether it is among the rising values of a rule such as `roll_again`.
  bool is_among(std::span<const int> values) const;
};

/// Whether doubles do anything that other rolls of the same total do not.
bool tells_doubles(const Rules& rules);
/// By rising total, with doubles after the other roll of theirs. The dice offer no choice.
std::vector<Roll> rolls_of(const Dice& dice, const Rules& rules);
bool always_rolls_again(const Rules& rules);

/// Nothing for a roll that is named by its total.
std::optional<std::pair<int, int>> single_dice_of(int roll);
int total_of(int roll);
/// `7`, `2+2` or `doubles`.
std::string roll_name(int roll);
/// The same, or the action of a card.
std::string roll_name(const Rules& rules, int roll);
std::string roll_names(const Rules& rules, std::span<const int> rolls, std::string_view separator);

/// Reads rolls that were made, such as `2+2, 7`. Throws `InputError`.
std::vector<int> rolls_in(const Node& node);
/// Reads the values of a rule, such as `doubles, 7`.
std::vector<int> rule_values_in(const Node& node);

}  // namespace ladders
