#include "ladders/presentation/pictures/picture.hpp"

#include <span>

#include "ladders/base/words/unicode.hpp"
#include "ladders/base/words/words.hpp"

namespace ladders {
namespace {

/// In sizes of the text.
double width_of_grapheme(std::string_view grapheme) {
  const char c = grapheme.front();
  if ((c & 0x80) == 0) {
    if (std::string_view("MWmw%@").find(c) != std::string_view::npos) return 1;
    if (std::string_view(" .,:;'iIjlft()").find(c) != std::string_view::npos) return 0.36;
    return c >= 'A' && c <= 'Z' ? 0.76 : 0.64;
  }
  // Two bytes hold the alphabets from Latin with accents to Arabic.
  if ((c & 0xe0) == 0xc0) return 0.72;
  const auto columns = static_cast<double>(terminal_width(grapheme));
  return columns == 1 ? 0.9 : 0.55 * columns;
}

void move_by(Label& label, Point shift) { label.place = label.place + shift; }
void move_by(Circle& circle, Point shift) { circle.centre = circle.centre + shift; }
void move_by(Path& path, Point shift) {
  for (Point& point : path.points) point = point + shift;
}
template <class Boxed>
void move_by(Boxed& shape, Point shift) {
  shape.box.x += shift.x;
  shape.box.y += shift.y;
}

}  // namespace

double text_width(std::string_view text, double size) {
  double ems = 0;
  for (const auto grapheme : graphemes(text)) ems += width_of_grapheme(grapheme);
  return ems * size;
}

Box extent_of(const Label& label) {
  const double width = text_width(label.text, label.size) * (label.is_bold ? bold_widening : 1);
  if (label.is_turned)
    return {label.place.x - label.size / 2, label.place.y - width / 2, label.size, width};
  const double before = width * static_cast<int>(label.anchor) / 2;
  return {label.place.x - before, label.place.y - label.size / 2, width, label.size};
}

std::vector<Label> labels_of(const std::vector<std::string>& lines, Label first,
                             double line_height) {
  std::vector<Label> labels;
  for (const std::string& line : lines) {
    // Centred text is a user's own, and runs in the direction of its first letter.
    const bool is_isolated = first.anchor == Anchor::middle && has_right_to_left(line);
    first.text = is_isolated ? fmt::format("\u2068{}\u2069", line)
                             : line;  // NOLINT(misc-misleading-bidirectional)
    labels.push_back(first);
    first.place.y += line_height * first.size;
    first.id.clear();
  }
  return labels;
}

std::vector<std::string> wrapped(std::string_view text, double size, double room) {
  std::vector<std::string> lines;
  for (const auto word : split(text, " ")) {
    if (!lines.empty() && text_width(fmt::format("{} {}", lines.back(), word), size) <= room) {
      lines.back().append(" ").append(word);
      continue;
    }
    lines.emplace_back();
    for (const auto grapheme : graphemes(word)) {
      const bool fits = text_width(lines.back(), size) + text_width(grapheme, size) <= room;
      if (!fits && !lines.back().empty()) lines.emplace_back();
      lines.back() += grapheme;
    }
  }
  return lines;
}

Picture::Picture(Medium where, double picture_width, Heading words)
    : medium(where),
      margin(margin_in(where)),
      width(picture_width),
      height(margin / 2),
      heading(std::move(words)) {
  if (medium != Medium::file) return;
  add_paragraph(heading.title, {.size = 18, .is_bold = true, .id = "title"});
  add_paragraph(heading.subtitle, {.size = 15});
  add_paragraph(heading.caption, {.color = colors::faint_ink});
  add_paragraph(heading.note, {.color = colors::faint_ink});
  height += 8;
}

Picture Picture::retitled(const std::optional<std::string>& title) && {
  if (!title) return std::move(*this);
  const Picture old(medium, width, heading);
  Heading words = heading;
  words.title = printable(*title);
  words.subtitle = heading.title;
  Picture titled(medium, width, std::move(words));
  const Point shift{0, std::ceil(titled.height - old.height)};
  for (Drawable& shape : std::span(shapes).subspan(old.shapes.size())) {
    std::visit([&](auto& each) { move_by(each, shift); }, shape);
    titled.add(std::move(shape));
  }
  titled.height = height + shift.y;
  return titled;
}

Picture Picture::blank() const {
  Picture empty(medium, width, {});
  empty.height = height;
  return empty;
}

void Picture::add_lines(const std::vector<std::string>& lines, const Label& first,
                        double line_height) {
  std::ranges::move(labels_of(lines, first, line_height), std::back_inserter(shapes));
}

void Picture::add_paragraph(std::string_view text, Label style) {
  constexpr double line_height = 1.5;
  style.room = width - 2 * margin;
  const auto lines = wrapped(text, style.size, style.room / (style.is_bold ? bold_widening : 1));
  const double top = take_room(line_height * style.size * static_cast<double>(lines.size()));
  style.place = {margin, top + line_height / 2 * style.size};
  add_lines(lines, style, line_height);
}

}  // namespace ladders
