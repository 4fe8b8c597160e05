#pragma once

#include <functional>

#include "ladders/presentation/pictures/boards/board_layout.hpp"
#include "ladders/presentation/pictures/boards/obstacles.hpp"
#include "ladders/presentation/pictures/boards/paints.hpp"
#include "ladders/rules/board/marks.hpp"

namespace ladders {

/// What some squares that are alike mean, and one of them, whose icons go with it.
struct LegendLine {
  std::optional<Square> square;
  std::string text;
};

/// Draws a board's effects, dice by square and captions, and names its start and its finish. The
/// board must outlive it.
class SpecialMarks {
 public:
  explicit SpecialMarks(const Board& board);

  const Game& game() const { return board_.game(); }
  /// Whether a jump, an arrow or a caption needs square 0 to be drawn.
  bool needs_square_zero() const;
  bool is_marked(Square square) const { return std::ranges::binary_search(marked_, square); }
  /// Nothing unless the board has painted groups. A square in none of them, or in several, is
  /// white.
  std::optional<Color> paint_of(Square square) const;
  /// The pale colour of a square with an effect.
  std::optional<Color> tint(Square square) const;

  /// An arrow for each action that leads to a known square; dashed if it is drawn by chance. They
  /// bend round the numbers and the `obstacles`.
  void add_arrows(Picture& picture, const BoardLayout& layout, Obstacles obstacles) const;
  /// Its icons and words. A caption is left out if it does not fit.
  void add_marks_of(Square square, Picture& picture, const BoardLayout& layout, Color background,
                    bool names_start = true) const;
  bool shows_caption(Square square, const BoardLayout& layout) const;
  void add_icons_of(Square square, Picture& picture, Point centre, double radius) const;
  /// On a huge board, a dot for each effect, or for as many as can be told apart.
  void add_dots(Picture& picture, const BoardLayout& layout) const;

  /// A line for each set of squares that are alike, as far as there is room.
  std::vector<LegendLine> legend() const;
  /// The icons of a square by themselves, to stand before its line in a page.
  Picture icons_of(Square square) const;
  /// Those lines, at the bottom of the picture.
  void add_legend(Picture& picture) const;
  /// Such lines for all squares with rules, and for those of `captioned`.
  std::vector<LegendLine> legend_for_players(const std::vector<Square>& captioned) const;

 private:
  /// `START` or `FINISH`, where it can be read.
  std::optional<Label> landmark(Square square, const BoardLayout& layout) const;
  /// The lines of its caption, or else of its effect; none if they do not fit.
  std::vector<Label> words(Square square, const BoardLayout& layout) const;
  bool has_icon(Square square) const;
  std::vector<const GroupPaint*> paints_of(Square square) const;
  void add_signs_of(Square square, Picture& picture, const Box& box) const;

  const Board& board_;
  std::vector<Square> marked_;
  std::vector<Arrow> arrows_;
};

}  // namespace ladders
