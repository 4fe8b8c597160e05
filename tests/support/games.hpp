#pragma once

#include <gmock/gmock.h>

#include <cmath>
#include <functional>

#include "ladders/ladders.hpp"
#include "ladders/solving/simulation/random.hpp"

namespace ladders::testing {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

/// A built-in game with options, as in `classic --dice 2d6`.
Game game_of(const std::string& words);

/// `special` is any house rules, and effects, jail, cards and dice on some squares too. `choices`
/// adds every kind of choice to those, but for `bust_on`, which is `luck`.
enum class HouseRules { none, any, special, choices, luck };

/// Calls `check` with seeded small games of every kind of dice, finish and chaining. A failure
/// shows the game's file.
void for_random_games(int count, HouseRules rules,
                      const std::function<void(const Game&, Random&)>& check);
/// The same for `count` games that are suitable. Use it in place of returning early from `check`,
/// which would let a test pass on few games or none.
void for_random_games(int count, HouseRules rules,
                      const std::function<bool(const Game&)>& is_suitable,
                      const std::function<void(const Game&, Random&)>& check);

/// Jumps from a fifth of the squares, of at most `span` squares or, one in `far_every`, of any
/// length.
Game scattered_board(Square squares, int span, int far_every = 0);
/// Five snakes in a row to square 0, every 20 squares: the mean is astronomical.
Game walled_board(Square squares);

inline Moments moments_of(const Game& game) {
  return *analyze(game, {.only = {Part::moments}}).moments;
}

/// Collects a call's warnings.
struct Warnings {
  std::string text;

  Context context() {
    return {.warn = [this](const std::string& message) { text += message + '\n'; }};
  }
};

inline Rational fraction(std::string_view text) { return Rational::parse(text).value(); }

/// Whether `found` is within a relative error of `wanted`. Infinity is near itself alone, and an
/// undefined figure near nothing. Figures past the range of a double go by their logarithms.
bool is_near(const Number& found, const Number& wanted, double relative_error);

MATCHER_P2(IsNear, expected, relative_error, "") {
  *result_listener << "which is " << ::testing::PrintToString(Number(arg).value()) << ", not "
                   << ::testing::PrintToString(Number(expected).value());
  return is_near(arg, expected, relative_error);
}

MATCHER(IsUndefined, "") { return std::isnan(arg.value()) && !arg.log10_beyond_range(); }

template <class Call>
std::string refusal_of(const Call& call) {
  try {
    call();
  } catch (const InputError& error) {
    return error.what();
  }
  return "(accepted)";
}

}  // namespace ladders::testing

namespace ladders {

inline std::ostream& operator<<(std::ostream& out, const Rational& value) {
  return out << value.to_string();
}
inline std::ostream& operator<<(std::ostream& out, const Number& number) {
  return out << number.value();
}

}  // namespace ladders
