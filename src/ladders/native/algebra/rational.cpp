// `Rational` as FLINT's own fraction.

#include <algorithm>
#include <cstring>
#include <stdexcept>

#include <optional>
#include "ladders/base/numbers/scalar.hpp"
#include "ladders/native/algebra/flint.hpp"

namespace ladders {
namespace {

Owned<arf_struct> nearest_float(const Rational& value) {
  Owned<arf_struct> result;
  arf_fmpz_div_fmpz(result, whole(value), fmpq_denref(raw(value)), 53, ARF_RND_NEAR);
  return result;
}

/// Most chances are so small that the processor's own division rounds them correctly.
template <class Float>
std::optional<Float> small_quotient(const Rational& value) {
  const fmpz* const denominator = fmpq_denref(raw(value));
  if (fmpz_bits(whole(value)) > 53 || fmpz_bits(denominator) > 53) return std::nullopt;
  return static_cast<Float>(fmpz_get_si(whole(value))) /
         static_cast<Float>(fmpz_get_si(denominator));
}

}  // namespace

Rational::Rational(std::int64_t whole) { fmpz_set_si(words_.data(), whole); }
Rational::Rational(const Rational& other) { fmpq_set(raw(*this), raw(other)); }
Rational::~Rational() { fmpq_clear(raw(*this)); }

Rational& Rational::operator=(const Rational& other) {
  if (this != &other) fmpq_set(raw(*this), raw(other));
  return *this;
}

std::string Rational::to_string() const {
  std::string text(
      fmpz_sizeinbase(whole(*this), 10) + fmpz_sizeinbase(fmpq_denref(raw(*this)), 10) + 3, '\0');
  fmpq_get_str(text.data(), 10, raw(*this));
  text.resize(std::strlen(text.c_str()));
  return text;
}

double Rational::to_double() const {
  if (const auto quotient = small_quotient<double>(*this)) return *quotient;
  return arf_get_d(nearest_float(*this), ARF_RND_NEAR);
}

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

Rational from_digits(const std::string& digits) {
  Rational result;
  fmpz_set_str(whole(result), digits.c_str(), 10);
  return result;
}

Rational round_down(const Rational& value) {
  Rational result;
  fmpz_fdiv_q(whole(result), whole(value), fmpq_denref(raw(value)));
  return result;
}

Extended to_extended(const Rational& value) {
  if (const auto quotient = small_quotient<Extended>(value)) return *quotient;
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
