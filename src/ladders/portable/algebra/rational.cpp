// `Rational` as the address of two of Boost's whole numbers; null is a zero that was never changed.
// Boost's own fraction seeks common divisors even of whole numbers, which most of those here are.

#include <algorithm>
#include <bit>
#include <boost/multiprecision/cpp_int.hpp>
#include <stdexcept>

#include "ladders/base/numbers/scalar.hpp"

namespace ladders {
namespace {

/// Without expression templates, some of which refer to a temporary that has gone.
using Whole = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                            boost::multiprecision::et_off>;

/// In lowest terms, with the sign on top.
struct Fraction {
  Whole top = 0;
  Whole bottom = 1;

  bool operator==(const Fraction&) const = default;
};

/// One division first, as Boost is slow where one is far longer than the other.
Whole common_divisor(const Whole& value, const Whole& positive) {
  return positive == 1 ? positive : gcd(positive, Whole(value % positive));
}

/// It is the first member of a `Rational`.
Fraction* address_in(const Rational& value) {
  return std::bit_cast<Fraction*>(reinterpret_cast<const std::intptr_t&>(value));
}

const Fraction& fraction_in(const Rational& value) {
  static const Fraction zero;
  return address_in(value) != nullptr ? *address_in(value) : zero;
}

Fraction& fraction_to_change(Rational& value) {
  if (address_in(value) == nullptr)
    reinterpret_cast<std::intptr_t&>(value) = std::bit_cast<std::intptr_t>(new Fraction);
  return *address_in(value);
}

Rational from_whole(Whole whole) {
  Rational result;
  fraction_to_change(result).top = std::move(whole);
  return result;
}

/// The nearest mantissa to the value's own, and the power of 2 that scales it.
template <class Float>
std::pair<Float, std::int64_t> mantissa_and_exponent(const Rational& value) {
  if (is_zero(value)) return {};
  Whole top = abs(fraction_in(value).top);
  Whole bottom = fraction_in(value).bottom;
  // The quotient gets two or three bits to spare, and the last of them is set if it is not exact.
  const std::int64_t exponent =
      std::int64_t{msb(top)} - msb(bottom) - std::numeric_limits<Float>::digits - 2;
  (exponent < 0 ? top : bottom) <<= std::abs(exponent);
  const Whole quotient = top / bottom | (top % bottom == 0 ? 0 : 1);
  // Each half converts exactly, so only their sum is rounded.
  constexpr int half = std::numeric_limits<Float>::digits / 2;
  const auto high = Whole(quotient >> half).convert_to<std::uint64_t>();
  const auto low = Whole(quotient - (Whole(high) << half)).convert_to<std::uint64_t>();
  const Float mantissa = std::ldexp(static_cast<Float>(high), half) + static_cast<Float>(low);
  return {fraction_in(value).top < 0 ? -mantissa : mantissa, exponent};
}

}  // namespace

Rational::Rational(std::int64_t whole) { fraction_to_change(*this).top = whole; }
Rational::Rational(const Rational& other) : Rational() { *this = other; }
Rational::~Rational() { delete address_in(*this); }

Rational& Rational::operator=(const Rational& other) {
  if (this != &other) fraction_to_change(*this) = fraction_in(other);
  return *this;
}

std::string Rational::to_string() const {
  const auto& [top, bottom] = fraction_in(*this);
  return bottom == 1 ? top.str() : top.str() + '/' + bottom.str();
}

double Rational::to_double() const { return to_wide(*this).to_double(); }
Rational Rational::numerator() const { return from_whole(fraction_in(*this).top); }
Rational Rational::denominator() const { return from_whole(fraction_in(*this).bottom); }

Rational& Rational::operator+=(const Rational& other) {
  Fraction& left = fraction_to_change(*this);
  const Fraction& right = fraction_in(other);
  if (left.bottom == 1 && right.bottom == 1) {
    left.top += right.top;
    return *this;
  }
  // Only what the two denominators share can cancel.
  const Whole shared = common_divisor(left.bottom, right.bottom);
  const Whole top = left.top * (right.bottom / shared) + right.top * (left.bottom / shared);
  const Whole cancelled = common_divisor(top, shared);
  left = {top / cancelled, left.bottom / shared * (right.bottom / cancelled)};
  return *this;
}

Rational& Rational::operator-=(const Rational& other) { return *this += other * -1; }

Rational& Rational::operator*=(const Rational& other) {
  Fraction& left = fraction_to_change(*this);
  const Fraction& right = fraction_in(other);
  if (left.bottom == 1 && right.bottom == 1) {
    left.top *= right.top;
    return *this;
  }
  const Whole first = common_divisor(left.top, right.bottom);
  const Whole second = common_divisor(right.top, left.bottom);
  left = {left.top / first * (right.top / second), left.bottom / second * (right.bottom / first)};
  return *this;
}

Rational& Rational::operator/=(const Rational& other) {
  if (is_zero(other)) throw std::domain_error("division by zero");
  const auto& [top, bottom] = fraction_in(other);
  Rational inverse;
  fraction_to_change(inverse) = {bottom * top.sign(), abs(top)};
  return *this *= inverse;
}

bool Rational::operator==(const Rational& other) const {
  return fraction_in(*this) == fraction_in(other);
}

std::strong_ordering Rational::operator<=>(const Rational& other) const {
  const Fraction& left = fraction_in(*this);
  const Fraction& right = fraction_in(other);
  return Whole(left.top * right.bottom - right.top * left.bottom).sign() <=> 0;
}

bool is_zero(const Rational& value) { return fraction_in(value).top == 0; }
bool is_whole(const Rational& value) { return fraction_in(value).bottom == 1; }

void add_product(Rational& sum, const Rational& left, const Rational& right) {
  if (!is_zero(left) && !is_zero(right)) sum += left * right;
}

void include_denominator(Rational& multiple, const Rational& value) {
  multiple *= (multiple * value).denominator();
}

Rational from_words(std::uint64_t high, std::uint64_t low) {
  return from_whole(Whole(high) << 64 | low);
}

Rational from_digits(const std::string& digits) {
  // Boost would read a leading 0 as the mark of base 8.
  return from_whole(
      Whole(digits.substr(std::min(digits.find_first_not_of('0'), digits.size() - 1))));
}

Rational round_down(const Rational& value) {
  const auto& [top, bottom] = fraction_in(value);
  return from_whole((top < 0 ? Whole(top - bottom + 1) : top) / bottom);
}

Extended to_extended(const Rational& value) {
  constexpr std::int64_t far_out_of_range = 100'000;
  const auto [mantissa, exponent] = mantissa_and_exponent<Extended>(value);
  return std::ldexp(mantissa,
                    static_cast<int>(std::clamp(exponent, -far_out_of_range, far_out_of_range)));
}

Wide to_wide(const Rational& value) {
  const auto [mantissa, exponent] = mantissa_and_exponent<double>(value);
  return Wide::scaled(mantissa, exponent);
}

}  // namespace ladders
