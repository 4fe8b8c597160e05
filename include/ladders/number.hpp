#pragma once

#include <array>
#include <compare>
#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace ladders {

/// A fraction of any length, always in lowest terms.
class Rational {
 public:
  /// Zero.
  Rational() = default;
  /// Implicit, so that whole numbers mix with fractions, as in `1 - chance`.
  Rational(std::int64_t whole);
  /// A double would be cut to a whole number without a word.
  Rational(std::floating_point auto) = delete;
  /// Throws `std::domain_error` if the denominator is 0.
  Rational(std::int64_t numerator, std::int64_t denominator);
  Rational(const Rational& other);
  Rational(Rational&& other) noexcept { words_.swap(other.words_); }
  Rational& operator=(const Rational& other);
  Rational& operator=(Rational&& other) noexcept {
    words_.swap(other.words_);
    return *this;
  }
  ~Rational();

  /// Reads `3`, `-1/6`, `0.25` or `5.6e-6` exactly; nothing if the text is none of these.
  static std::optional<Rational> parse(std::string_view text);

  /// `47/31104`, or `1` for a whole number.
  std::string to_string() const;
  /// The nearest double.
  double to_double() const;
  /// A whole number, which carries the sign.
  Rational numerator() const;
  /// A whole number, at least 1.
  Rational denominator() const;

  /// Arithmetic and comparisons are exact, and never overflow.
  Rational& operator+=(const Rational& other);
  Rational& operator-=(const Rational& other);
  Rational& operator*=(const Rational& other);
  /// Throws `std::domain_error` on division by zero.
  Rational& operator/=(const Rational& other);
  bool operator==(const Rational& other) const;
  std::strong_ordering operator<=>(const Rational& other) const;

 private:
  /// FLINT's fraction or, in a build without it, the address of one in Boost's numbers.
  std::array<std::intptr_t, 2> words_{0, 1};
};

Rational operator+(Rational left, const Rational& right);
Rational operator-(Rational left, const Rational& right);
Rational operator*(Rational left, const Rational& right);
/// Throws `std::domain_error` on division by zero.
Rational operator/(Rational left, const Rational& right);

/// A figure in a result: a double, or a fraction where fractions were asked for.
/// Infinity means a truly infinite quantity, and NaN an undefined one.
class Number {
 public:
  /// A figure without a fraction.
  Number(double value = 0) : value_(value) {}
  /// A figure with its fraction, which copies share.
  Number(Rational exact);
  /// A finite, positive value that no double can hold, of about 10 to the power `log10`.
  static Number beyond_range(double log10);

  /// The nearest double, which may be 0 for a tiny fraction; NaN for any other value that is out of
  /// range.
  double value() const;
  /// The fraction, or null if there is none. It lives as long as this number or a copy does.
  const Rational* exact() const { return exact_.get(); }
  /// For a value that no double can hold, its logarithm to base 10; otherwise nothing.
  std::optional<double> log10_beyond_range() const;

 private:
  double value_ = 0;
  bool beyond_range_ = false;
  std::shared_ptr<const Rational> exact_;
};

}  // namespace ladders
