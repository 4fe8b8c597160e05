#pragma once

#include "ladders/presentation/pictures/picture.hpp"
#include "ladders/rules/settings/grid.hpp"

namespace ladders {

/// Where a board's squares lie in a picture. A huge board is cut into cells of several squares.
class BoardLayout {
 public:
  /// At the board's natural size, with its top left corner at the origin.
  explicit BoardLayout(const Game& game, Medium medium = Medium::file);
  /// The same, but without numbers if they would make it too wide to be seen whole.
  static BoardLayout at_a_glance(const Game& game, Medium medium);

  /// Filling this box, with square 0 next to it.
  static BoardLayout on_paper(const Game& game, const Box& box, const Box& square_zero);

  Medium medium() const { return medium_; }
  const Box& box() const { return box_; }
  void move_to(const Box& box) { box_ = box; }
  /// The width of a picture that has room for the board and a title.
  double picture_width() const;
  /// Puts the board, centred, at the bottom of the picture.
  void place_in(Picture& picture);

  /// In a zigzag, square 0 lies under square 1, unless paper has another place for it.
  Box square_box(Square square) const;
  Box box_at(Grid::Place place) const;
  const Grid& grid() const { return grid_; }
  double square_size() const {
    return std::min(box_.width / grid_.columns, box_.height / grid_.rows);
  }
  /// The same layout, with its squares along another path than the first.
  BoardLayout along_path(std::size_t path) const;
  bool has_numbers() const { return has_numbers_; }
  /// The square's number, in its top left corner, `scale` times as large as usual.
  Label number(Square square, double scale = 1) const;
  /// The places for that in each corner.
  std::array<Point, 4> corners_for(const Label& number, Square square) const;

  struct Cell {
    Box box;
    /// Its lowest and highest squares, and how many it holds: a stretch of each of some rows.
    Square first = 0;
    Square last = 0;
    int squares = 0;
  };
  /// One for each square, in order, unless the board is binned. An empty one holds no squares.
  /// The finish is always alone in the last, so that its games are not mixed with unfinished ones.
  std::vector<Cell> cells() const;
  std::size_t cell_of(Square square) const;
  bool is_binned() const { return bin_columns_ * bin_rows_ > 1; }
  /// A sentence on what was dropped or binned, if anything was.
  std::string remark() const;

 private:
  BoardLayout(const Game& game, Medium medium, bool has_numbers);

  int bins_across() const { return (grid_.columns + bin_columns_ - 1) / bin_columns_; }
  /// A quarter of a cell, over the corner of the one that would have held it.
  Box finish_cell_box() const;

  Medium medium_;
  Grid grid_;
  std::size_t path_ = 0;
  bool is_ring_;
  bool has_numbers_;
  int bin_columns_;
  int bin_rows_;
  Box box_;
  std::optional<Box> square_zero_;
};

}  // namespace ladders
