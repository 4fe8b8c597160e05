#pragma once

#include <algorithm>
#include <cmath>

#include "ladders/base/geometry.hpp"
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
  /// Past the last square in the unused part of the top row.
  Square square_at(int column, int row) const {
    const int rows_below = rows - 1 - row;
    return 1 + rows_below * columns + (rows_below % 2 == 0 ? column : columns - 1 - column);
  }
  /// A square's column and row. Square 0 lies under square 1.
  Point place_of(Square square) const {
    if (square == 0) return {0, static_cast<double>(rows)};
    return {static_cast<double>(column_of(square)), static_cast<double>(row_of(square))};
  }
  Segment line_of(Jump jump) const { return {place_of(jump.from), place_of(jump.to)}; }
};

/// The game, with columns that fill a rectangle if it has none of its own: 48 squares are 8 by 6.
/// Where none would give a good shape, they leave the fewest places empty.
Game with_filling_columns(Game game);

}  // namespace ladders
