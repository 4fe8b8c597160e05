#pragma once

// What lets one algorithm serve `double`, `Extended`, `Wide` and `Rational`.

#include <algorithm>
#include <cmath>
#include <concepts>
#include <limits>
#include <type_traits>

#include "ladders/base/numbers/wide.hpp"
#include "ladders/number.hpp"

namespace ladders {

inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double undefined = std::numeric_limits<double>::quiet_NaN();
/// The largest relative error of one rounding.
inline constexpr double roundoff = 0x1p-53;

template <class T>
inline constexpr bool is_exact = std::is_same_v<T, Rational>;

/// More digits than a double where the machine has them, for checking and for stiff systems.
using Extended = long double;

template <class T>
inline constexpr bool is_rounded = std::floating_point<T> || std::is_same_v<T, Wide>;

/// `roundoff` for any arithmetic. Nothing counts on more than 64 bits of an `Extended`.
template <class T>
inline constexpr double roundoff_of = is_rounded<T> ? roundoff : 0;
template <>
inline constexpr double roundoff_of<Extended> =
    std::max<double>(std::numeric_limits<Extended>::epsilon() / 2, 0x1p-64);

bool is_zero(const Rational& value);
template <class T>
bool is_zero(const T& value) {
  return value == T{};
}

void add_product(Rational& sum, const Rational& left, const Rational& right);
template <class T>
void add_product(T& sum, const T& left, const T& right) {
  sum += left * right;
}

template <class T>
T reciprocal(const T& value) {
  return T{1} / value;
}

bool is_whole(const Rational& value);
/// Makes the whole number `multiple` a multiple of `value`'s denominator as well.
void include_denominator(Rational& multiple, const Rational& value);
/// `high` * 2^64 + `low`.
Rational from_words(std::uint64_t high, std::uint64_t low);
/// Of decimal digits alone, of which there is at least one.
Rational from_digits(const std::string& digits);
/// `value` * `base`^`exponent`.
Rational scaled_by_power(Rational value, Rational base, std::int64_t exponent);
Rational round_down(const Rational& value);
/// Rounds down; nothing if the result is negative or does not fit.
std::optional<std::uint64_t> floor_to_word(const Rational& value);

Wide to_wide(const Rational& value);
inline Wide to_wide(const Wide& value) { return value; }
inline Wide to_wide(double value) { return value; }
Wide to_wide(std::same_as<Extended> auto value) {
  int exponent = 0;
  const auto mantissa = static_cast<double>(std::frexp(value, &exponent));
  return Wide::scaled(mantissa, exponent);
}

Extended to_extended(const Rational& value);
inline Extended to_extended(const Wide& value) { return value.to_long_double(); }
inline Extended to_extended(double value) { return value; }

/// Exactly. The value must be finite.
Rational to_rational(double value);

inline double to_double(double value) { return value; }
inline double to_double(const Wide& value) { return value.to_double(); }
inline double to_double(const Rational& value) { return value.to_double(); }

inline Number to_number(double value) { return value; }
inline Number to_number(const Rational& value) { return value; }
Number to_number(const Wide& value);

inline double bit_length(const Rational& whole_number) {
  return to_wide(whole_number).log10() / std::log10(2.0);
}

template <class T>
Number square_root(const T& value) {
  return to_number(to_wide(value).sqrt());
}

template <class T>
T from_rational(const Rational& value) {
  if constexpr (is_exact<T>) {
    return value;
  } else if constexpr (std::is_same_v<T, Wide>) {
    return to_wide(value);
  } else if constexpr (std::is_same_v<T, Extended>) {
    return to_extended(value);
  } else {
    return value.to_double();
  }
}

/// Of a figure that was found in that arithmetic. One too small for a double is 0.
template <class T>
T from_number(const Number& figure) {
  if constexpr (is_exact<T>) {
    return *figure.exact();
  } else {
    return figure.log10_beyond_range() ? 0 : figure.value();
  }
}

template <class T>
T from_extended(Extended value) {
  if constexpr (std::is_same_v<T, Wide>) {
    return to_wide(value);
  } else {
    return static_cast<T>(value);
  }
}

/// Adds up terms of one sign to within two roundings, however many they are (Kahan).
template <class T>
class Sum {
 public:
  void add(const T& term) {
    if constexpr (is_rounded<T>) {
      const T corrected = term - excess_;
      const T total = total_ + corrected;
      excess_ = (total - total_) - corrected;
      total_ = total;
    } else {
      total_ += term;
    }
  }
  const T& value() const { return total_; }

 private:
  T total_{};
  T excess_{};
};

/// A chance known to lie strictly between 0 and 1, kept from rounding to either.
template <class T>
Number uncertain_chance(const T& value) {
  if constexpr (is_exact<T>) {
    return value;
  } else {
    const double nearest = to_double(value);
    if (nearest >= std::numeric_limits<double>::min()) return std::min(nearest, 1 - roundoff);
    return T{} < value ? Number::beyond_range(to_wide(value).log10())
                       : Number(std::numeric_limits<double>::min());
  }
}

/// Thrown by work in doubles that left their range, so that it is done again in `Wide`.
struct OutOfRange : std::exception {};

/// Calls `compute<T>()` with `double` and, if need be, `Wide`.
template <class Compute>
auto in_floating_point(const Compute& compute) {
  try {
    return compute.template operator()<double>();
  } catch (const OutOfRange&) {
    return compute.template operator()<Wide>();
  }
}

/// The same, or else with `Rational`.
template <class Compute>
auto in_arithmetic(bool fractions, const Compute& compute) {
  return fractions ? compute.template operator()<Rational>() : in_floating_point(compute);
}

/// The same for work on probabilities alone, which never overflow.
template <class Compute>
auto in_fractions_or_doubles(bool fractions, const Compute& compute) {
  return fractions ? compute.template operator()<Rational>()
                   : compute.template operator()<double>();
}

}  // namespace ladders
