#include "ladders/base/numbers/decimal.hpp"

#include <cmath>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/base/words/words.hpp"

namespace ladders {

Rational Decimal::value() const { return scaled_by_power(units, 10, -places); }

std::string Decimal::text() const {
  if (is_zero(units)) return "0";
  std::string digits = units.to_string();
  const std::string sign = digits.starts_with('-') ? "-" : "";
  digits.erase(0, sign.size());
  constexpr std::int64_t most_zeros = 6;
  if (const std::int64_t zeros = places - std::ssize(digits); zeros > most_zeros) {
    return fmt::format("{}{}{}{}e-{}", sign, digits.front(), digits.size() > 1 ? "." : "",
                       digits.substr(1), zeros + 1);
  }
  digits.insert(0, std::max<std::int64_t>(0, places + 1 - std::ssize(digits)), '0');
  if (places > 0) digits.insert(digits.size() - places, ".");
  return sign + digits;
}

std::int64_t places_at(double log10_modulus, int digits) {
  return digits + static_cast<std::int64_t>(std::max(0.0, std::floor(-log10_modulus)));
}

Decimal to_decimal(const Rational& value, int digits) {
  std::int64_t places = is_zero(value) ? 0 : places_at(to_wide(value).log10(), digits);
  Rational scaled = scaled_by_power(value, 10, places);
  for (; places > 0 && is_whole(scaled / 10); --places) scaled /= 10;
  return {round_down(scaled + Rational(1, 2)), places};
}

std::string negated_text(const std::string& text) {
  if (text == "0") return text;
  return text.starts_with('-') ? text.substr(1) : "-" + text;
}

}  // namespace ladders
