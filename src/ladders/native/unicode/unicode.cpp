#include "ladders/base/words/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <memory>

#include "ladders/base/words/words.hpp"

namespace ladders {

int terminal_columns(char32_t code) {
  const int columns = utf8proc_charwidth(code);
  // Terminals give a column to the vowel signs that stand beside an Indic letter.
  return utf8proc_category(code) == UTF8PROC_CATEGORY_MC ? std::max(columns, 1) : columns;
}

bool runs_from_right(char32_t code) {
  const auto direction = utf8proc_get_property(code)->bidi_class;
  return direction == UTF8PROC_BIDI_CLASS_R || direction == UTF8PROC_BIDI_CLASS_AL;
}

bool begins_grapheme(char32_t previous, char32_t code, int& state) {
  return utf8proc_grapheme_break_stateful(previous, code, &state);
}

std::string folded(std::string_view text) {
  const std::string safe = printable(text);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> result(
      utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(safe.c_str())), std::free);
  return result ? reinterpret_cast<const char*>(result.get()) : safe;
}

std::vector<int> decomposed(std::string_view text) {
  constexpr std::size_t most_parts = 4;
  std::vector<int> points(most_parts * text.size());
  const auto count =
      utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                         points.data(), std::ssize(points), UTF8PROC_DECOMPOSE);
  points.resize(std::clamp<utf8proc_ssize_t>(count, 0, std::ssize(points)));
  return points;
}

}  // namespace ladders
