#pragma once

#include <vector>

#include "ladders/game.hpp"

namespace ladders {

/// From `show`.
struct BoardView {
  Game game;
  /// Rows from the top, each from the left; 0, or on a ring -1, fills the places without a square.
  /// Of several paths, it has the first.
  std::vector<std::vector<Square>> grid;
};

/// Checks a game, and lays its squares out in rows.
BoardView show(const Game& game, const Context& context = {});

}  // namespace ladders
