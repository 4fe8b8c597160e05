#include "ladders/base/words/words.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <charconv>
#include <memory>
#include <numeric>
#include <span>
#include <utility>

#include "ladders/base/numbers/scalar.hpp"

namespace ladders {
namespace {

constexpr utf8proc_int32_t replacement_character = 0xfffd;

struct Character {
  std::string_view bytes;
  utf8proc_int32_t code = 0;
  /// If not, `bytes` is a single byte that begins no character, and `code` is that of U+FFFD.
  bool is_valid = true;
};

/// Removes and returns the first character of text that is not empty.
Character take_character(std::string_view& text) {
  utf8proc_int32_t code = 0;
  const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                     std::ssize(text), &code);
  const Character character = size > 0 ? Character{text.substr(0, size), code}
                                       : Character{text.substr(0, 1), replacement_character, false};
  text.remove_prefix(character.bytes.size());
  return character;
}

/// Any but the null character.
constexpr auto is_ascii = [](char byte) { return static_cast<signed char>(byte) > 0; };

std::size_t grapheme_width(std::string_view grapheme) {
  constexpr utf8proc_int32_t show_as_emoji = 0xfe0f;
  std::size_t width = 0;
  while (!grapheme.empty()) {
    const auto code = take_character(grapheme).code;
    // An emoji or a Hangul syllable takes two columns, however many characters it is made of.
    if (code == show_as_emoji || utf8proc_charwidth(code) == 2) return 2;
    // Terminals give a column to the vowel signs that stand beside an Indic letter.
    const bool is_spacing_mark = utf8proc_category(code) == UTF8PROC_CATEGORY_MC;
    width += is_spacing_mark ? 1 : utf8proc_charwidth(code);
  }
  return width;
}

/// Two letters that have changed places are one slip.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector costs(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  std::iota(costs[0].begin(), costs[0].end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    costs[i][0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      costs[i][j] = std::min({costs[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1),
                              costs[i - 1][j] + 1, costs[i][j - 1] + 1});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        costs[i][j] = std::min(costs[i][j], costs[i - 2][j - 2] + 1);
    }
  }
  return costs.back().back();
}

}  // namespace

std::string_view trim(std::string_view text) {
  constexpr std::string_view no_break_space = "\u00a0";
  const auto is_space = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
  while (!text.empty()) {
    if (is_space(text.front())) {
      text.remove_prefix(1);
    } else if (is_space(text.back())) {
      text.remove_suffix(1);
    } else if (text.starts_with(no_break_space)) {
      text.remove_prefix(no_break_space.size());
    } else if (text.ends_with(no_break_space)) {
      text.remove_suffix(no_break_space.size());
    } else {
      break;
    }
  }
  return text;
}

std::string with_single_spaces(std::string_view text) {
  std::string result;
  for (text = trim(text); !text.empty();) {
    const std::string_view rest = trim(text);
    if (rest.size() < text.size()) result += ' ';
    result += rest.front();
    text = rest.substr(1);
  }
  return result;
}

std::string lowercase(std::string_view text) {
  std::string result(text);
  for (char& c : result) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return result;
}

std::string capitalized(std::string text) {
  if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') text.front() -= 'a' - 'A';
  return text;
}

std::string folded(std::string_view text) {
  const std::string safe = printable(text);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> result(
      utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(safe.c_str())), std::free);
  return result ? reinterpret_cast<const char*>(result.get()) : safe;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    const auto end = std::min(text.find_first_of(separators), text.size());
    if (const auto piece = trim(text.substr(0, end)); !piece.empty()) pieces.push_back(piece);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return pieces;
}

std::optional<std::int64_t> parse_whole(std::string_view text) {
  std::int64_t value = 0;
  const auto plain = std::from_chars(text.data(), text.data() + text.size(), value);
  if (plain.ec == std::errc{} && plain.ptr == text.data() + text.size()) return value;

  constexpr std::size_t longest = 100;
  if (text.size() > longest || text.find('/') != std::string_view::npos) return std::nullopt;
  std::string digits(trim(text));
  std::erase(digits, '_');
  const auto number = Rational::parse(digits);
  if (!number || !is_whole(*number)) return std::nullopt;
  digits = number->to_string();
  if (std::from_chars(digits.data(), digits.data() + digits.size(), value).ec != std::errc{})
    return std::nullopt;
  return value;
}

std::int64_t whole_number(std::string_view text) {
  if (const auto value = parse_whole(text)) return *value;
  if (const auto number = Rational::parse(text.substr(0, 100));
      number && is_whole(*number) && text.find('/') == std::string_view::npos) {
    fail("{} is past every limit; give a smaller number", in_quotes(text));
  }
  fail("{} is not a whole number; write one such as 38 or 1e6, with no thousands separator",
       in_quotes(text));
}

int small_number(std::string_view text) {
  const auto value = whole_number(text);
  if (!std::in_range<int>(value))
    fail("{} is past the limit; give a smaller number", in_quotes(text));
  return static_cast<int>(value);
}

std::string grouped(std::int64_t value) {
  auto digits = std::to_string(value);
  for (auto place = std::ssize(digits) - 3; place > (value < 0 ? 1 : 0); place -= 3)
    digits.insert(place, ",");
  return digits;
}

std::string counted(std::int64_t count, std::string_view noun) {
  const std::string_view plural = noun.ends_with('s') ? "es" : "s";
  return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : plural);
}

std::string bound_text(double error) {
  // Rounding to two digits takes off less than this adds.
  constexpr double headroom = 1.05;
  return fmt::format("{:.1e}", headroom * error);
}

std::string right_to_within(double error) { return "right to within " + bound_text(error); }

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
  constexpr std::size_t longest = 16;
  if (items.size() <= 1) return items.empty() ? "" : items.front();
  const std::size_t leading = std::min(items.size(), longest) - 1;
  const auto last =
      items.size() > longest ? grouped(items.size() - leading) + " more" : items.back();
  return fmt::format("{} {} {}", fmt::join(std::span(items).first(leading), ", "), conjunction,
                     last);
}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto [bytes, code, is_valid] = take_character(text);
    const bool is_control = code < 0x20 || (code >= 0x7f && code < 0xa0);
    // Cairo and XML refuse the code points that Unicode reserves as non-characters.
    const bool is_reserved = (code & 0xfffe) == 0xfffe || (code >= 0xfdd0 && code <= 0xfdef);
    result += is_control ? " " : is_reserved || !is_valid ? "\ufffd" : bytes;
  }
  return result;
}

std::string shortened(std::string_view text, std::size_t characters) {
  std::string result;
  for (; !text.empty() && characters > 0; --characters) {
    const auto bytes = take_character(text).bytes;
    result += characters == 1 && !text.empty() ? "…" : bytes;
  }
  return result;
}

std::string in_quotes(std::string_view text) { return "'" + printable(shortened(text, 60)) + "'"; }

std::vector<std::string_view> graphemes(std::string_view text) {
  std::vector<std::string_view> pieces;
  utf8proc_int32_t previous = 0;
  utf8proc_int32_t state = 0;
  while (!text.empty()) {
    const Character next = take_character(text);
    if (pieces.empty() || utf8proc_grapheme_break_stateful(previous, next.code, &state)) {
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
    const auto direction = utf8proc_get_property(take_character(text).code)->bidi_class;
    if (direction == UTF8PROC_BIDI_CLASS_R || direction == UTF8PROC_BIDI_CLASS_AL) return true;
  }
  return false;
}

bool is_written_without_spaces(std::string_view text) {
  while (!text.empty()) {
    const auto code = take_character(text).code;
    const bool is_thai_to_burmese = code >= 0x0e00 && code < 0x10a0;
    const bool is_khmer = code >= 0x1780 && code < 0x1800;
    if (is_thai_to_burmese || is_khmer || utf8proc_charwidth(code) == 2) return true;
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

std::string suggestion(std::string_view word, std::span<const std::string_view> choices) {
  const auto typed = lowercase(word.substr(0, 40));
  const auto nearest =
      std::ranges::min(choices, {}, [&](auto choice) { return edit_distance(typed, choice); });
  const std::size_t letters = typed.size() - std::min(typed.find_first_not_of('-'), typed.size());
  if (edit_distance(typed, nearest) <= std::max<std::size_t>(1, letters / 4)) {
    return fmt::format("did you mean '{}'?", nearest);
  }
  // Not `listed`, which would cut the list short.
  if (choices.size() == 1) return fmt::format("use {}", choices.front());
  return fmt::format("use {} or {}", fmt::join(choices.first(choices.size() - 1), ", "),
                     choices.back());
}

std::size_t choose(std::string_view word, std::span<const std::string_view> choices) {
  const auto found = std::ranges::find(choices, lowercase(trim(word)));
  if (found == choices.end())
    fail("{} is not known; {}", in_quotes(word), suggestion(word, choices));
  return found - choices.begin();
}

}  // namespace ladders
