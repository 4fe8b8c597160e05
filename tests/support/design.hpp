#pragma once

#include "support/games.hpp"

namespace ladders::testing {

/// With no time limit to speak of, so that a slow machine finds the same board.
inline Design patiently(const Game& game, DesignOptions request, const Context& context = {}) {
  request.seed = request.seed.value_or(1);
  request.seconds = 500;
  return design(game, request, context);
}

}  // namespace ladders::testing
