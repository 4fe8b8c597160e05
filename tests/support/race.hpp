#pragma once

#include <algorithm>
#include <cmath>

#include "support/games.hpp"

namespace ladders::testing {

inline bool is_brief(const Game& game) {
  const Analysis alone = analyze(game, {.only = {Part::moments, Part::squares}});
  return !(alone.moments->mean_if_finished.value() > 40) &&
         std::ranges::none_of(*alone.squares, [](const SquareFigures& row) {
           return std::isfinite(row.remaining.value()) && row.remaining.value() > 40;
         });
}

}  // namespace ladders::testing
