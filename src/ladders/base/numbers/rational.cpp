// What is the same for either kind of `Rational`; see `exact_algebra.hpp`.

#include <algorithm>
#include <charconv>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/base/words/words.hpp"

namespace ladders {
namespace {

/// Keeps `1e999999999` from filling the memory.
constexpr int max_decimal_exponent = 5000;

bool all_digits(std::string_view text) { return std::ranges::all_of(text, is_digit); }

/// Removes a leading sign, and says whether it was a minus.
bool take_sign(std::string_view& text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  return negative;
}

std::optional<int> parse_exponent(std::string_view text) {
  const bool negative = take_sign(text);
  int exponent = 0;
  if (!all_digits(text) ||
      std::from_chars(text.data(), text.data() + text.size(), exponent).ec != std::errc{} ||
      exponent > max_decimal_exponent) {
    return std::nullopt;
  }
  return negative ? -exponent : exponent;
}

std::optional<Rational> parse_decimal(std::string_view text) {
  const bool negative = take_sign(text);
  std::optional<int> exponent = 0;
  if (const auto mark = text.find_first_of("eE"); mark != std::string_view::npos) {
    exponent = parse_exponent(text.substr(mark + 1));
    text = text.substr(0, mark);
  }
  const auto point = std::min(text.find('.'), text.size());
  const auto decimals = text.substr(std::min(point + 1, text.size()));
  const auto digits = std::string(text.substr(0, point)).append(decimals);
  if (!exponent || digits.empty() || !all_digits(digits)) return std::nullopt;

  const auto shift = *exponent - static_cast<std::int64_t>(decimals.size());
  return scaled_by_power(negative ? 0 - from_digits(digits) : from_digits(digits), 10, shift);
}

}  // namespace

Rational::Rational(std::int64_t numerator, std::int64_t denominator) : Rational(numerator) {
  *this /= denominator;
}

std::optional<Rational> Rational::parse(std::string_view text) {
  const auto slash = text.find('/');
  if (slash == std::string_view::npos) return parse_decimal(text);
  const auto top = parse_decimal(text.substr(0, slash));
  const auto bottom = parse_decimal(text.substr(slash + 1));
  if (!top || !bottom || is_zero(*bottom)) return std::nullopt;
  return *top / *bottom;
}

Rational operator+(Rational left, const Rational& right) { return std::move(left += right); }
Rational operator-(Rational left, const Rational& right) { return std::move(left -= right); }
Rational operator*(Rational left, const Rational& right) { return std::move(left *= right); }
Rational operator/(Rational left, const Rational& right) { return std::move(left /= right); }

Rational scaled_by_power(Rational value, Rational base, std::int64_t exponent) {
  Rational power = 1;
  for (auto left = std::abs(exponent); left > 0; left /= 2) {
    if (left % 2 == 1) power *= base;
    if (left > 1) base *= base;
  }
  return std::move(exponent < 0 ? value /= power : value *= power);
}

std::optional<std::uint64_t> floor_to_word(const Rational& value) {
  const std::string digits = round_down(value).to_string();
  std::uint64_t word = 0;
  const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), word);
  return read.ec == std::errc{} ? std::optional(word) : std::nullopt;
}

Rational to_rational(double value) {
  constexpr int digits = std::numeric_limits<double>::digits;
  int exponent = 0;
  const auto count = static_cast<std::int64_t>(std::ldexp(std::frexp(value, &exponent), digits));
  return scaled_by_power(count, 2, exponent - digits);
}

}  // namespace ladders
