#pragma once

#include <memory>

#include "ladders/distribution.hpp"
#include "ladders/plot.hpp"
#include "ladders/presentation/pictures/boards/board_layout.hpp"
#include "ladders/presentation/pictures/charts/color_bar.hpp"

namespace ladders {

/// A user's picture of a board, and where its grid lies, in its own pixels.
struct Backdrop {
  std::shared_ptr<const Bitmap> bitmap;
  Box grid;
};

/// One turn's position, reduced to what is drawn.
struct HeatFrame {
  std::int64_t turn = 0;
  /// By cell of the board's layout.
  std::vector<double> chances;
  double off_board = 0;
  /// Nothing on a ring.
  std::optional<double> finished;
  /// For each jail that may hold the piece, that part of the chance of its square.
  std::vector<std::pair<Square, double>> in_jail;

  HeatFrame(const BoardLayout& layout, const Position& position);
  std::string title() const;
  std::string caption() const;
  /// A linear one up to its largest chance, for a ring, on which chances even out.
  ColorBar fitting_bar() const;
};

/// A board that is ready to have its cells coloured, any number of times.
struct Heatmap {
  const Game& game;
  BoardLayout layout;
  ColorBar bar;
  std::optional<Backdrop> backdrop;
  std::vector<BoardLayout::Cell> cells = layout.cells();

  /// `caption` says which game it is of, unless a page has.
  Picture draw(const HeatFrame& frame, const std::string& caption = {}) const;
};

/// Figures of squares, to be drawn on their board.
struct SquareValues {
  Heading heading;
  /// What they are, under the colour bar.
  std::string unit;
  /// Those of square 0 and of waiting are given in words. A square that has none is grey.
  std::vector<std::pair<Square, double>> values;
  /// Whether a cell of several squares shows their sum, and not their mean.
  bool add_up = false;
  /// Those of jails, which are drawn within their squares and are no part of `values`.
  std::vector<std::pair<Square, double>> in_jail;
};

/// How the colours are to be spread, and over what.
struct HeatStyle {
  ColorScale scale = ColorScale::linear;
  std::optional<std::pair<double, double>> range;
  std::optional<Backdrop> backdrop;
};

Picture draw_square_values(const Game& game, SquareValues squares, const HeatStyle& style = {},
                           Medium medium = Medium::file);
/// The share of turns that end on each square of a ring.
Picture draw_long_run(const Analysis& ring, const HeatStyle& style = {},
                      Medium medium = Medium::file);

}  // namespace ladders
