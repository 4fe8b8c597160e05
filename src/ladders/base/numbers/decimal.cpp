#include "ladders/base/numbers/decimal.hpp"

#include <cmath>
#include <stdexcept>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/base/words/words.hpp"

namespace ladders {
namespace {

Rational power_of_ten(slong exponent) {
  Rational power = 10;
  fmpz_pow_ui(whole(power), whole(power), exponent);
  return power;
}

slong places_at(double log10_modulus, int digits) {
  return digits + std::max<slong>(0, static_cast<slong>(std::floor(-log10_modulus)));
}

}  // namespace

Rational Decimal::value() const { return units / power_of_ten(places); }

std::string Decimal::text() const {
  if (is_zero(units)) return "0";
  std::string digits = units.to_string();
  const std::string sign = digits.starts_with('-') ? "-" : "";
  digits.erase(0, sign.size());
  constexpr slong most_zeros = 6;
  if (const slong zeros = places - std::ssize(digits); zeros > most_zeros) {
    return fmt::format("{}{}{}{}e-{}", sign, digits.front(), digits.size() > 1 ? "." : "",
                       digits.substr(1), zeros + 1);
  }
  digits.insert(0, std::max<slong>(0, places + 1 - std::ssize(digits)), '0');
  if (places > 0) digits.insert(digits.size() - places, ".");
  return sign + digits;
}

slong bits_for_digits(int digits) { return 10 * digits / 3 + 64; }

slong decimal_places(const acb_struct* value, int digits) {
  if (acb_is_zero(value) != 0) return digits;
  Ball logarithm;
  acb_abs(logarithm, value, 64);
  arb_get_mid_arb(logarithm, logarithm);
  arb_log_base_ui(logarithm, logarithm, 10, 64);
  return places_at(arf_get_d(&logarithm->mid, ARF_RND_NEAR), digits);
}

Decimal to_decimal(const arb_struct* value, slong places) {
  constexpr slong guard_bits = 24;
  Ball scaled;
  arb_mul_fmpz(scaled, value, whole(power_of_ten(places)), 4 * places + 64);
  if (mag_cmp_2exp_si(&scaled->rad, -guard_bits) > 0)
    throw std::logic_error("a ball is too wide for its digits");
  Rational units;
  arf_get_fmpz(whole(units), &scaled->mid, ARF_RND_NEAR);
  if (arb_is_int(value) != 0) return {units / power_of_ten(places), 0};
  return {std::move(units), places};
}

Decimal to_decimal(const Rational& value, int digits) {
  slong places = is_zero(value) ? 0 : places_at(to_wide(value).log10(), digits);
  Rational scaled = value * power_of_ten(places);
  for (; places > 0 && is_whole(scaled / 10); --places) scaled /= 10;
  scaled += Rational(1, 2);
  Rational units;
  fmpz_fdiv_q(whole(units), whole(scaled), fmpq_denref(raw(scaled)));
  return {std::move(units), places};
}

std::string negated_text(const std::string& text) {
  if (text == "0") return text;
  return text.starts_with('-') ? text.substr(1) : "-" + text;
}

}  // namespace ladders
