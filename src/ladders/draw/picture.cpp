#include "ladders/draw/picture.hpp"

#include "ladders/base/words.hpp"

namespace ladders {
namespace {

bool begins_character(char byte) { return (byte & 0xc0) != 0x80; }

}  // namespace

double text_width(std::string_view text, double size) {
  double ems = 0;
  for (const char c : text) {
    if (!begins_character(c)) continue;
    const bool is_wide =
        (c & 0x80) != 0 || std::string_view("MWmw%@").find(c) != std::string_view::npos;
    const bool is_narrow = std::string_view(" .,:;'iIjlft()").find(c) != std::string_view::npos;
    ems += is_wide ? 1 : is_narrow ? 0.36 : c >= 'A' && c <= 'Z' ? 0.76 : 0.64;
  }
  return ems * size;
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
  if (medium == Medium::page) return;
  add_paragraph(heading.title, {.size = 18, .is_bold = true, .id = "title"});
  add_paragraph(heading.caption, {.color = colors::faint_ink});
  add_paragraph(heading.note, {.color = colors::faint_ink});
  height += 8;
}

void Picture::add_paragraph(std::string_view text, Label style) {
  const double room = (width - 2 * margin) / (style.is_bold ? 1.12 : 1);
  for (std::string& line : wrapped(text, style.size, room)) {
    style.text = std::move(line);
    style.place = {margin, take_room(1.5 * style.size) + 0.75 * style.size};
    add(style);
    style.id.clear();
  }
}

}  // namespace ladders
