#pragma once

#include <algorithm>
#include <cmath>

#include "ladders/game.hpp"

namespace ladders {

/// Where the squares lie: square 1 at the bottom left, and each row running against the one below.
struct Grid {
  int columns;
  int rows;

  explicit Grid(const Game& game)
      : columns(std::min(game.squares, game.columns.value_or(
                                           static_cast<int>(std::ceil(std::sqrt(game.squares)))))),
        rows((game.squares + columns - 1) / columns) {}

  /// Counted from the top.
  int row_of(Square square) const { return rows - 1 - (square - 1) / columns; }
  /// Counted from the left.
  int column_of(Square square) const {
    const int along = (square - 1) % columns;
    return (square - 1) / columns % 2 == 0 ? along : columns - 1 - along;
  }
};

}  // namespace ladders
