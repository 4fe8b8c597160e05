#pragma once

#include <algorithm>
#include <cmath>

#include "ladders/rules/settings/traits.hpp"
#include "support/games.hpp"

namespace ladders::testing {

inline bool is_brief(const Game& game) {
  const Analysis alone = analyze(game, {.only = {Part::moments, Part::squares}});
  return !(alone.moments->mean_if_finished.value() > 40) &&
         std::ranges::none_of(*alone.squares, [](const SquareFigures& row) {
           return std::isfinite(row.remaining.value()) && row.remaining.value() > 40;
         });
}

/// Whether two players have choices to make, and no turn that could go on for ever.
inline bool can_be_raced(const Game& game) {
  return game.start < game.squares && has_choices(game) &&
         refusal_of([&] { race(game, {.games = 1, .seed = 1, .max_rounds = 0}); }) == "(accepted)";
}

}  // namespace ladders::testing
