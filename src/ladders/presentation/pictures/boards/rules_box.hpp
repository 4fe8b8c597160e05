#pragma once

#include "ladders/presentation/pictures/boards/special_marks.hpp"

namespace ladders {

/// The rules on a sheet, broken into lines and columns for one width and one size of text.
class RulesBox {
 public:
  /// A rule that is of no square has none.
  RulesBox(const std::vector<LegendLine>& rules, double width, double text_size);

  double height() const { return height_; }
  /// Draws it with its top left corner there. The frame may be taller than the text.
  void add_to(Picture& picture, const Box& frame, const SpecialMarks& marks, Color accent) const;

 private:
  struct Paragraph {
    std::optional<Square> square;
    std::vector<std::string> lines;
    /// Of the middle of its first line, from the corner of the box.
    Point place;
  };

  double size_;
  double room_ = 0;
  double height_ = 0;
  std::vector<Paragraph> paragraphs_;
};

}  // namespace ladders
