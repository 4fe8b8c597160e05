#pragma once

#include <memory>

#include "ladders/draw/board_layout.hpp"
#include "ladders/draw/color_bar.hpp"
#include "ladders/results.hpp"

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
  double finished = 0;

  HeatFrame(const BoardLayout& layout, const Position& position);
  std::string title() const;
  std::string caption() const;
};

/// `caption` says which game it is of.
Picture draw_heatmap(const std::string& caption, const BoardLayout& natural_layout,
                     const std::vector<BoardLayout::Cell>& cells, const HeatFrame& frame,
                     const ColorBar& bar, const std::optional<Backdrop>& backdrop = {});

}  // namespace ladders
