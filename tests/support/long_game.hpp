#pragma once

#include "support/games.hpp"

namespace ladders::testing {

inline bool is_short_and_can_end(const Game& game) {
  const double mean = analyze(game, {.only = {Part::moments}}).moments->mean_if_finished.value();
  return mean > 0 && mean < 15;
}

}  // namespace ladders::testing
