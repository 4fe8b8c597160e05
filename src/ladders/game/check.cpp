#include "ladders/game/check.hpp"

#include <algorithm>

#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"

namespace ladders {
namespace {

template <class Blame, class... Arguments>
[[noreturn]] void blame(Blame culprit, fmt::format_string<Arguments...> format,
                        Arguments&&... arguments) {
  throw GameError(message(format, std::forward<Arguments>(arguments)...), culprit);
}

void check_range(const char* setting, std::int64_t value, std::int64_t low, std::int64_t high) {
  if (value < low || value > high)
    blame(setting, "{} is {}, which is out of range; give a whole number from {} to {}", setting,
          grouped(value), grouped(low), grouped(high));
}

void check_jumps(std::vector<Jump>& jumps, Square last) {
  if (!std::ranges::is_sorted(jumps, {}, &Jump::from))
    std::ranges::stable_sort(jumps, {}, &Jump::from);
  jumps.erase(std::unique(jumps.begin(), jumps.end()), jumps.end());
  for (std::size_t i = 0; i < jumps.size(); ++i) {
    const auto [from, to] = jumps[i];
    if (from > last || to > last || to < 0) {
      blame(jumps[i],
            "the jump from {} to {} is off the board, which ends at square {}; change the jump, or "
            "set `squares`",
            from, to, last);
    }
    if (from < 1)
      blame(jumps[i], "the jump from {} to {} begins off the board; begin it on square 1 or later",
            from, to);
    if (from == last)
      blame(jumps[i],
            "the jump from {} to {} begins on the last square, where the game is won; remove it, "
            "or set `squares`",
            from, to);
    if (from == to)
      blame(jumps[i], "the jump from {} leads to {} itself; give it another end, or remove it",
            from, to);
    if (i > 0 && jumps[i - 1].from == from) {
      blame(jumps[i], "square {} has two jumps, to {} and to {}; keep one", from, jumps[i - 1].to,
            to);
    }
  }
}

void check_values(const char* setting, std::vector<int>& values, const Dice& dice) {
  std::ranges::sort(values);
  values.erase(std::unique(values.begin(), values.end()), values.end());
  for (const int value : values) {
    if (!dice.can_show(value))
      blame(setting, "{} has the value {}, which the dice {} cannot show; change one or the other",
            setting, value, in_quotes(dice.text()));
  }
}

void check_rules(Rules& rules) {
  check_values("roll_again", rules.roll_again, rules.dice);
  check_values("enter_on", rules.enter_on, rules.dice);
  if (rules.streak_limit) {
    check_range("streak_limit", *rules.streak_limit, 1, limits::streak);
    if (rules.roll_again.empty())
      blame("streak_limit",
            "streak_limit counts roll_again values, and there are none; add `roll_again=6`, or "
            "drop the limit");
  } else if (rules.streak_penalty) {
    blame("streak_penalty",
          "streak_penalty needs a streak_limit to set it off; add `streak_limit=3`, or drop the "
          "penalty");
  } else if (rules.roll_again.size() == rules.dice.faces().size()) {
    blame("roll_again",
          "roll_again covers every value of the dice, so a turn could never end; leave a value "
          "out, or set `streak_limit`");
  }
  if (rules.enter_moves && rules.enter_on.empty()) {
    blame("enter_moves",
          "enter_moves is about the roll that enters, and enter_on names none; add `enter_on=6`, "
          "or drop enter_moves");
  }
}

}  // namespace

Game checked(Game game) {
  if (std::ssize(game.name) > limits::name_bytes)
    blame("name", "the name is over {} bytes long; shorten it", grouped(limits::name_bytes));
  if (valid_utf8_prefix(game.name) != game.name.size())
    blame("name", "the name is not UTF-8 text; retype it");
  check_range("squares", game.squares, 1, limits::squares);
  check_range("start", game.start, 0, game.squares);
  if (game.columns) check_range("columns", *game.columns, 1, limits::squares);
  check_jumps(game.jumps, game.squares);
  check_rules(game.rules);
  return game;
}

}  // namespace ladders
