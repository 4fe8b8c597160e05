#include <algorithm>
#include <charconv>
#include <cstring>
#include <stdexcept>

#include "ladders/base/numbers/flint.hpp"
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

  Rational value;
  fmpz_set_str(whole(value), digits.c_str(), 10);
  if (negative) fmpz_neg(whole(value), whole(value));
  const auto shift = *exponent - static_cast<std::int64_t>(decimals.size());
  Rational power = 10;
  fmpz_pow_ui(whole(power), whole(power), std::abs(shift));
  return shift < 0 ? value / power : value * power;
}

Owned<arf_struct> nearest_float(const Rational& value) {
  Owned<arf_struct> result;
  arf_fmpz_div_fmpz(result, whole(value), fmpq_denref(raw(value)), 53, ARF_RND_NEAR);
  return result;
}

}  // namespace

Rational::Rational(std::int64_t whole) { fmpz_set_si(words_.data(), whole); }
Rational::Rational(std::int64_t numerator, std::int64_t denominator) : Rational(numerator) {
  *this /= denominator;
}
Rational::Rational(const Rational& other) { fmpq_set(raw(*this), raw(other)); }
Rational::~Rational() { fmpq_clear(raw(*this)); }

Rational& Rational::operator=(const Rational& other) {
  if (this != &other) fmpq_set(raw(*this), raw(other));
  return *this;
}

std::optional<Rational> Rational::parse(std::string_view text) {
  const auto slash = text.find('/');
  if (slash == std::string_view::npos) return parse_decimal(text);
  const auto top = parse_decimal(text.substr(0, slash));
  const auto bottom = parse_decimal(text.substr(slash + 1));
  if (!top || !bottom || is_zero(*bottom)) return std::nullopt;
  return *top / *bottom;
}

std::string Rational::to_string() const {
  std::string text(
      fmpz_sizeinbase(whole(*this), 10) + fmpz_sizeinbase(fmpq_denref(raw(*this)), 10) + 3, '\0');
  fmpq_get_str(text.data(), 10, raw(*this));
  text.resize(std::strlen(text.c_str()));
  return text;
}

double Rational::to_double() const { return arf_get_d(nearest_float(*this), ARF_RND_NEAR); }

Rational Rational::numerator() const {
  Rational result;
  fmpz_set(whole(result), whole(*this));
  return result;
}

Rational Rational::denominator() const {
  Rational result;
  fmpz_set(whole(result), fmpq_denref(raw(*this)));
  return result;
}

Rational& Rational::operator+=(const Rational& other) {
  fmpq_add(raw(*this), raw(*this), raw(other));
  return *this;
}

Rational& Rational::operator-=(const Rational& other) {
  fmpq_sub(raw(*this), raw(*this), raw(other));
  return *this;
}

Rational& Rational::operator*=(const Rational& other) {
  fmpq_mul(raw(*this), raw(*this), raw(other));
  return *this;
}

Rational& Rational::operator/=(const Rational& other) {
  if (is_zero(other)) throw std::domain_error("division by zero");
  fmpq_div(raw(*this), raw(*this), raw(other));
  return *this;
}

bool Rational::operator==(const Rational& other) const {
  return fmpq_equal(raw(*this), raw(other)) != 0;
}

std::strong_ordering Rational::operator<=>(const Rational& other) const {
  return fmpq_cmp(raw(*this), raw(other)) <=> 0;
}

Rational operator+(Rational left, const Rational& right) { return std::move(left += right); }
Rational operator-(Rational left, const Rational& right) { return std::move(left -= right); }
Rational operator*(Rational left, const Rational& right) { return std::move(left *= right); }
Rational operator/(Rational left, const Rational& right) { return std::move(left /= right); }

bool is_zero(const Rational& value) { return fmpq_is_zero(raw(value)) != 0; }
bool is_whole(const Rational& value) { return fmpz_is_one(fmpq_denref(raw(value))) != 0; }

void add_product(Rational& sum, const Rational& left, const Rational& right) {
  if (is_whole(sum) && is_whole(left) && is_whole(right)) {
    fmpz_addmul(whole(sum), whole(left), whole(right));
  } else {
    fmpq_addmul(raw(sum), raw(left), raw(right));
  }
}

void include_denominator(Rational& multiple, const Rational& value) {
  fmpz_lcm(whole(multiple), whole(multiple), fmpq_denref(raw(value)));
}

Rational from_words(std::uint64_t high, std::uint64_t low) {
  Rational result;
  fmpz_set_uiui(whole(result), high, low);
  return result;
}

std::optional<std::uint64_t> floor_to_word(const Rational& value) {
  Integer floor;
  fmpz_fdiv_q(floor, whole(value), fmpq_denref(raw(value)));
  if (fmpz_sgn(floor) < 0 || fmpz_abs_fits_ui(floor) == 0) return std::nullopt;
  return fmpz_get_ui(floor);
}

Rational to_rational(double value) {
  Owned<arf_struct> exact;
  arf_set_d(exact, value);
  Rational result;
  arf_get_fmpq(raw(result), exact);
  return result;
}

Extended to_extended(const Rational& value) {
  constexpr slong bits = 128;
  Owned<arf_struct> rest;
  Owned<arf_struct> head;
  Integer exponent;
  arf_fmpz_div_fmpz(rest, whole(value), fmpq_denref(raw(value)), bits, ARF_RND_NEAR);
  arf_frexp(rest, exponent, rest);
  const double leading = arf_get_d(rest, ARF_RND_NEAR);
  arf_set_d(head, leading);
  arf_sub(rest, rest, head, bits, ARF_RND_NEAR);
  constexpr slong far_out_of_range = 100'000;
  return std::ldexp(
      static_cast<Extended>(leading) + arf_get_d(rest, ARF_RND_NEAR),
      static_cast<int>(std::clamp(fmpz_get_si(exponent), -far_out_of_range, far_out_of_range)));
}

Wide to_wide(const Rational& value) {
  Owned<arf_struct> mantissa;
  Integer exponent;
  arf_frexp(mantissa, exponent, nearest_float(value));
  return Wide::scaled(arf_get_d(mantissa, ARF_RND_NEAR), fmpz_get_si(exponent));
}

}  // namespace ladders
