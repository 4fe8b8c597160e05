#include "ladders/base/words/unicode.hpp"

#include <algorithm>
#include <boost/locale/utf.hpp>

namespace ladders {
namespace {

/// Any but the null character.
constexpr auto is_ascii = [](char byte) { return static_cast<signed char>(byte) > 0; };

std::size_t grapheme_width(std::string_view grapheme) {
  constexpr char32_t show_as_emoji = 0xfe0f;
  std::size_t width = 0;
  while (!grapheme.empty()) {
    const char32_t code = take_character(grapheme).code;
    // An emoji or a Hangul syllable takes two columns, however many characters it is made of.
    if (code == show_as_emoji || terminal_columns(code) == 2) return 2;
    width += terminal_columns(code);
  }
  return width;
}

}  // namespace

Character take_character(std::string_view& text) {
  namespace utf = boost::locale::utf;
  constexpr char32_t replacement = 0xfffd;
  auto end = text.begin();
  const char32_t code = utf::utf_traits<char>::decode(end, text.end());
  const Character character = utf::is_valid_codepoint(code)
                                  ? Character{{text.begin(), end}, code}
                                  : Character{text.substr(0, 1), replacement, false};
  text.remove_prefix(character.bytes.size());
  return character;
}

std::vector<std::string_view> graphemes(std::string_view text) {
  std::vector<std::string_view> pieces;
  char32_t previous = 0;
  int state = 0;
  while (!text.empty()) {
    const Character next = take_character(text);
    if (pieces.empty() || begins_grapheme(previous, next.code, state)) {
      pieces.push_back(next.bytes);
    } else {
      pieces.back() = {pieces.back().data(), pieces.back().size() + next.bytes.size()};
    }
    previous = next.code;
  }
  return pieces;
}

std::size_t terminal_width(std::string_view text) {
  if (std::ranges::all_of(text, is_ascii)) return text.size();
  std::size_t width = 0;
  for (const auto grapheme : graphemes(text)) width += grapheme_width(grapheme);
  return width;
}

bool has_right_to_left(std::string_view text) {
  while (!text.empty()) {
    if (runs_from_right(take_character(text).code)) return true;
  }
  return false;
}

bool is_written_without_spaces(std::string_view text) {
  while (!text.empty()) {
    const auto code = take_character(text).code;
    const bool is_thai_to_burmese = code >= 0x0e00 && code < 0x10a0;
    const bool is_khmer = code >= 0x1780 && code < 0x1800;
    if (is_thai_to_burmese || is_khmer || terminal_columns(code) == 2) return true;
  }
  return false;
}

std::size_t valid_utf8_prefix(std::string_view text) {
  constexpr std::ptrdiff_t run = 64;
  for (std::string_view rest = text; !rest.empty();) {
    // Runs of ASCII, which is nearly all of a large table, need no decoding.
    if (std::ssize(rest) >= run &&
        std::count_if(rest.begin(), rest.begin() + run, is_ascii) == run) {
      rest.remove_prefix(run);
      continue;
    }
    const Character character = take_character(rest);
    if (!character.is_valid || character.code == 0) return character.bytes.data() - text.data();
  }
  return text.size();
}

}  // namespace ladders
