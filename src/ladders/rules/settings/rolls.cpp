#include "ladders/rules/settings/rolls.hpp"

#include <algorithm>
#include <numeric>

#include "ladders/base/values/node_values.hpp"
#include "ladders/base/work/limits.hpp"

namespace ladders {
namespace {

constexpr int die_span = two_dice(1, 0) - any_doubles;

/// Such as `2+2`. More than two dice are named by their total.
int roll_of_dice(const std::string& text) {
  std::vector<int> dice;
  for (const auto die : split(text, "+")) {
    dice.push_back(small_number(die));
    require_between("a die", dice.back(), 1, limits::faces);
  }
  if (std::ssize(dice) != std::ranges::count(text, '+') + 1)
    fail("{} lacks a die beside a plus sign; write single dice as in 2+2", in_quotes(text));
  require_between("the number of dice", std::ssize(dice), 1, limits::dice_count);
  return dice.size() == 2 ? two_dice(dice[0], dice[1]) : std::reduce(dice.begin(), dice.end());
}

void add_totals(const Node& item, std::vector<int>& rolls) {
  for (const int total : smalls_in(item)) {
    require_between("a value of the dice", total, -limits::face_value, limits::face_value);
    rolls.push_back(total);
  }
}

}  // namespace

bool Roll::is_among(std::span<const int> values) const {
  return std::ranges::binary_search(values, total) ||
         (is_doubles && std::ranges::binary_search(values, any_doubles));
}

bool tells_doubles(const Rules& rules) {
  return rules.jail_turns > 1 || std::ranges::count(rules.roll_again, any_doubles) > 0 ||
         std::ranges::count(rules.enter_on, any_doubles) > 0;
}

std::vector<Roll> rolls_of(const Dice& dice, const Rules& rules) {
  const int sides = tells_doubles(rules) ? dice.sides_of_pair() : 0;
  std::vector<Roll> rolls;
  for (const auto& [total, probability] : dice.faces()) {
    const int half = total / 2;
    if (sides == 0 || total % 2 != 0) {
      rolls.push_back({total, false, total, probability});
    } else if (half == 1 || half == sides) {
      rolls.push_back({total, true, two_dice(half, half), probability});
    } else {
      const Rational of_doubles(1, std::int64_t{sides} * sides);
      rolls.push_back({total, false, two_dice(half - 1, half + 1), probability - of_doubles});
      rolls.push_back({total, true, two_dice(half, half), of_doubles});
    }
  }
  return rolls;
}

bool always_rolls_again(const Rules& rules) {
  return !rules.roll_again.empty() &&
         std::ranges::all_of(rolls_of(rules.dice, rules),
                             [&](const Roll& roll) { return roll.is_among(rules.roll_again); });
}

std::optional<std::pair<int, int>> single_dice_of(int roll) {
  if (roll < two_dice(1, 1) || roll > two_dice(limits::faces, limits::faces)) return std::nullopt;
  return std::pair((roll - any_doubles) / die_span, (roll - any_doubles) % die_span);
}

int total_of(int roll) {
  const auto dice = single_dice_of(roll);
  return dice ? dice->first + dice->second : roll;
}

std::string roll_name(int roll) {
  if (roll == any_doubles) return "doubles";
  const auto dice = single_dice_of(roll);
  return dice ? fmt::format("{}+{}", dice->first, dice->second) : std::to_string(roll);
}

std::string roll_name(const Rules& rules, int roll) {
  return rules.cards ? rules.cards->faces().at(roll).action : roll_name(roll);
}

std::string roll_names(const Rules& rules, std::span<const int> rolls, std::string_view separator) {
  std::vector<std::string> names(rolls.size());
  std::ranges::transform(rolls, names.begin(), [&](int roll) { return roll_name(rules, roll); });
  return fmt::to_string(fmt::join(names, separator));
}

std::vector<int> rolls_in(const Node& node) {
  std::vector<int> rolls;
  for (const Node& item : items_in(with_tight_sums(node))) {
    if (is_sum(item)) {
      rolls.push_back(roll_of_dice(text_in(item)));
    } else {
      add_totals(item, rolls);
    }
    require_between("the number of rolls", std::ssize(rolls), 0, limits::rows);
  }
  return rolls;
}

std::vector<int> rule_values_in(const Node& node) {
  std::vector<int> values;
  for (const Node& item : items_in(node)) {
    const std::string word = lowercase(text_in(item));
    if (word == "doubles" || word == "double") {
      values.push_back(any_doubles);
    } else if (word.front() >= 'a' && word.front() <= 'z') {
      fail("{} is not a value of the dice; give numbers, or doubles", in_quotes(word));
    } else {
      add_totals(item, values);
    }
    require_between("the number of values", std::ssize(values), 0, limits::rows);
  }
  return values;
}

}  // namespace ladders
