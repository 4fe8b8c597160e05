#include "ladders/draw/picture.hpp"

#include "ladders/base/words.hpp"

namespace ladders {

double text_width(std::string_view text, double size) {
  double ems = 0;
  for (const char c : text) {
    if ((c & 0xc0) == 0x80) continue;
    const bool is_wide =
        (c & 0x80) != 0 || std::string_view("MWmw%@").find(c) != std::string_view::npos;
    const bool is_narrow = std::string_view(" .,:;'iIjlft()").find(c) != std::string_view::npos;
    ems += is_wide ? 1 : is_narrow ? 0.36 : c >= 'A' && c <= 'Z' ? 0.76 : 0.64;
  }
  return ems * size;
}

Picture::Picture(double picture_width, std::string heading, std::string_view subtitle)
    : width(picture_width), height(margin / 2), title(std::move(heading)) {
  add_paragraph(title, {.size = 18, .is_bold = true, .id = "title"});
  add_paragraph(subtitle, {.color = colors::faint_ink});
  height += 8;
}

void Picture::add_paragraph(std::string_view text, Label style) {
  const double room = (width - 2 * margin) / (style.is_bold ? 1.12 : 1);
  const auto longest_word = static_cast<std::size_t>(room / style.size);
  std::vector<std::string> lines;
  for (const auto typed : split(text, " ")) {
    const std::string word = shortened(typed, longest_word);
    if (lines.empty() || text_width(lines.back() + ' ' + word, style.size) > room) {
      lines.push_back(word);
    } else {
      lines.back() += ' ' + word;
    }
  }
  for (std::string& line : lines) {
    style.text = std::move(line);
    style.place = {margin, take_room(1.5 * style.size) + 0.75 * style.size};
    add(style);
    style.id.clear();
  }
}

}  // namespace ladders
