#pragma once

#include <algorithm>
#include <cmath>

#include "ladders/base/geometry.hpp"
#include "ladders/game.hpp"

namespace ladders {

/// Where the squares lie, for every picture. They follow the game's paths, or else its shape.
class Grid {
 public:
  /// Counted from the left, and from the top.
  struct Place {
    int column = 0;
    int row = 0;

    auto operator<=>(const Place&) const = default;  // NOLINT(modernize-use-nullptr)
  };

  /// The squares that are on the board.
  Square first;
  Square last;
  int columns;
  int rows;
  /// Empty if it follows paths.
  std::optional<BoardShape> shape;

  /// The game's paths must be sound.
  explicit Grid(const Game& game);

  bool is_zigzag() const { return shape == BoardShape::zigzag; }
  /// Whether square 0 is the first of a shape's cells, which would have a gap without it.
  bool holds_square_zero() const { return shape && !is_zigzag(); }
  std::size_t path_count() const { return std::max<std::size_t>(paths_.size(), 1); }
  /// Under a line's zigzag lies square 0. On a path, it and a last square without a cell have free
  /// places beside its ends.
  Place place(Square square, std::size_t path = 0) const {
    if (!is_zigzag()) return paths_[path][square];
    if (square < first) return {0, rows};
    const int rows_below = (square - first) / columns;
    return {along_zigzag((square - first) % columns, rows_below), rows - 1 - rows_below};
  }
  int row_of(Square square) const { return place(square).row; }
  int column_of(Square square) const { return place(square).column; }
  /// Of the first path. Past the last square where there is none.
  Square square_at(int column, int row) const {
    if (!is_zigzag()) return squares_[row * columns + column];
    const int rows_below = rows - 1 - row;
    return first + rows_below * columns + along_zigzag(column, rows_below);
  }
  Point place_of(Square square) const {
    const auto [column, row] = place(square);
    return {static_cast<double>(column), static_cast<double>(row)};
  }
  Segment line_of(Jump jump) const { return {place_of(jump.from), place_of(jump.to)}; }

 private:
  int along_zigzag(int column, int rows_below) const {
    return rows_below % 2 == 0 ? column : columns - 1 - column;
  }
  void follow_paths(const Game& game);
  void follow_frame();
  void follow_spiral(std::optional<int> given_columns);
  void follow_winding_road(std::optional<int> given_columns);

  /// By path, and by square from 0.
  std::vector<std::vector<Place>> paths_;
  /// By row and column.
  std::vector<Square> squares_;
};

/// Throws `InputError` if the game has both a shape and paths.
void check_shape(const Game& game);

/// The game, with columns that fill a rectangle if it has none of its own: 48 squares are 8 by 6.
/// Where none would give a good shape, they leave the fewest places empty.
Game with_filling_columns(Game game);

}  // namespace ladders
