#pragma once

#include "ladders/draw/board_layout.hpp"
#include "ladders/game/marks.hpp"

namespace ladders {

/// Draws a board's effects, dice by square and captions. The board must outlive it.
class SpecialMarks {
 public:
  explicit SpecialMarks(const Board& board);

  /// Whether an arrow or a caption needs square 0 to be drawn.
  bool needs_square_zero() const;
  bool is_marked(Square square) const { return std::ranges::binary_search(marked_, square); }
  /// The pale colour of a square with an effect.
  std::optional<Color> tint(Square square) const;

  /// An arrow for each action that leads to a known square; dashed if it is drawn by chance.
  void add_arrows(Picture& picture, const BoardLayout& layout) const;
  /// The icons of the squares from `first` on, each with its caption if that fits.
  void add_icons(Picture& picture, const BoardLayout& layout, Square first) const;
  /// On a huge board, a dot for each effect, or for as many as can be told apart.
  void add_dots(Picture& picture, const BoardLayout& layout) const;
  /// At the bottom of the picture, a line for each set of squares that are alike.
  void add_legend(Picture& picture) const;

 private:
  void add_icons_of(Square square, Picture& picture, Point centre, double radius) const;
  void add_words(Square square, Picture& picture, const Box& box) const;

  const Board& board_;
  std::vector<Square> marked_;
  std::vector<Arrow> arrows_;
};

}  // namespace ladders
