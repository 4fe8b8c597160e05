#include <charconv>
#include <utility>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/base/words/words.hpp"

namespace ladders {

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

}  // namespace ladders
