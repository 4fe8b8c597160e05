// Unicode by its main ranges. A rare character may get a column too many or too few.

#include "ladders/base/words/unicode.hpp"

#include <algorithm>

#include "ladders/base/words/words.hpp"

namespace ladders {
namespace {

constexpr char32_t emoji_joiner = 0x200d;

bool is_within(char32_t code, std::initializer_list<std::pair<char32_t, char32_t>> ranges) {
  return std::ranges::any_of(
      ranges, [&](auto range) { return code >= range.first && code <= range.second; });
}

/// Whether it goes with the character before it.
bool is_attached(char32_t code) {
  const bool is_accent = is_within(code, {{0x300, 0x36f}, {0x20d0, 0x20ff}, {0x3099, 0x309a}});
  const bool is_hebrew_or_arabic_point = is_within(code, {{0x591, 0x5bd}, {0x64b, 0x65f}});
  const bool is_hindi_mark = is_within(code, {{0x900, 0x902}, {0x941, 0x948}, {0x94d, 0x94d}});
  const bool is_thai_mark = is_within(code, {{0xe31, 0xe31}, {0xe34, 0xe3a}, {0xe47, 0xe4e}});
  const bool is_later_in_hangul = is_within(code, {{0x1160, 0x11ff}});
  const bool is_modifier =
      is_within(code, {{0x200c, 0x200d}, {0xfe00, 0xfe0f}, {0x1f3fb, 0x1f3ff}});
  return is_accent || is_hebrew_or_arabic_point || is_hindi_mark || is_thai_mark ||
         is_later_in_hangul || is_modifier;
}

/// The marks of direction, and spaces of no width.
bool is_invisible(char32_t code) {
  return is_within(code, {{0x200b, 0x200f}, {0x202a, 0x202e}, {0x2060, 0x2069}});
}

/// Chinese, Japanese, Korean and emoji.
bool is_wide(char32_t code) {
  return is_within(code, {{0x1100, 0x115f},
                          {0x2e80, 0xa4cf},
                          {0xac00, 0xd7a3},
                          {0xf900, 0xfaff},
                          {0xff01, 0xff60},
                          {0x1f300, 0x1faff},
                          {0x20000, 0x3ffff}});
}

}  // namespace

int terminal_columns(char32_t code) {
  if (is_attached(code) || is_invisible(code)) return 0;
  return is_wide(code) ? 2 : 1;
}

bool runs_from_right(char32_t code) {
  return is_within(code, {{0x590, 0x8ff},
                          {0x200f, 0x200f},
                          {0xfb1d, 0xfdff},
                          {0xfe70, 0xfefc},
                          {0x10800, 0x10fff},
                          {0x1e800, 0x1efff}});
}

bool begins_grapheme(char32_t previous, char32_t code, int& /*state*/) {
  return !is_attached(code) && !(previous == emoji_joiner && is_wide(code));
}

std::string folded(std::string_view text) { return lowercase(printable(text)); }

std::vector<int> decomposed(std::string_view text) {
  std::vector<int> points;
  while (!text.empty()) points.push_back(static_cast<int>(take_character(text).code));
  return points;
}

}  // namespace ladders
