#include "ladders/presentation/pictures/boards/rules_box.hpp"

namespace ladders {
namespace {

// In sizes of the text.
constexpr double box_padding = 0.9;
constexpr double heading_room = 2;
constexpr double rule_indent = 1.7;
constexpr double rule_line_height = 1.25;
constexpr double paragraph_gap = 0.45;
constexpr double narrowest_column = 26;

}  // namespace

RulesBox::RulesBox(const std::vector<LegendLine>& rules, double width, double text_size)
    : size_(text_size) {
  const int columns = std::max(static_cast<int>(width / (narrowest_column * size_)), 1);
  const double column_width = (width - box_padding * size_) / columns;
  room_ = column_width - (rule_indent + box_padding) * size_;
  const auto height_of = [&](const Paragraph& paragraph) {
    return (static_cast<double>(paragraph.lines.size()) * rule_line_height + paragraph_gap) * size_;
  };
  double left_to_place = 0;
  for (const LegendLine& rule : rules) {
    paragraphs_.push_back({rule.square, wrapped(rule.text, size_, room_)});
    left_to_place += height_of(paragraphs_.back());
  }
  int column = 0;
  double filled = 0;
  for (Paragraph& paragraph : paragraphs_) {
    const double fair_share = (filled + left_to_place) / (columns - column);
    if (filled > 0 && filled + height_of(paragraph) / 2 > fair_share) {
      ++column;
      filled = 0;
    }
    const double top = (box_padding + heading_room) * size_ + filled;
    paragraph.place = {box_padding * size_ + column * column_width,
                       top + rule_line_height / 2 * size_};
    filled += height_of(paragraph);
    left_to_place -= height_of(paragraph);
    height_ = std::max(height_, top + height_of(paragraph) + (box_padding - paragraph_gap) * size_);
  }
}

void RulesBox::add_to(Picture& picture, const Box& frame, const SpecialMarks& marks,
                      Color accent) const {
  picture.add(Rectangle{frame, stroked(accent, 1.5), "rules"});
  const Point corner = frame.at(0, 0);
  // Spare height goes between the paragraphs, up to a point.
  const double spread = std::min(frame.height / height_, 1.35);
  picture.add(Label{.place = corner + Point{box_padding, box_padding + 0.7} * size_,
                    .text = "How to play",
                    .size = 1.2 * size_,
                    .color = accent,
                    .is_bold = true});
  for (const auto& [square, lines, place] : paragraphs_) {
    const Point first_line = corner + Point{place.x, place.y * spread};
    const Point bullet = first_line + Point{0.6 * size_, 0};
    picture.add(Circle{bullet, 0.2 * size_, filled(accent)});
    if (square) marks.add_icons_of(*square, picture, bullet, 0.68 * size_);
    picture.add_lines(
        lines, {.place = first_line + Point{rule_indent * size_, 0}, .size = size_, .room = room_},
        rule_line_height);
  }
}

}  // namespace ladders
