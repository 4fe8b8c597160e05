#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace ladders {

/// A double's precision with an exponent that never runs out. Each operation rounds once.
class Wide {
 public:
  Wide(double value = 0) : Wide(value, 0) {}

  /// `mantissa` times 2 to the power `exponent`.
  static Wide scaled(double mantissa, std::int64_t exponent) {
    return {std::ldexp(mantissa, static_cast<int>(exponent % bits_per_step)),
            exponent / bits_per_step};
  }

  double to_double() const {
    return std::ldexp(mantissa_,
                      static_cast<int>(std::clamp<std::int64_t>(steps_, -8, 8)) * bits_per_step);
  }
  long double to_long_double() const {
    const auto steps = static_cast<int>(std::clamp<std::int64_t>(steps_, -128, 128));
    return std::ldexp(static_cast<long double>(mantissa_), steps * bits_per_step);
  }
  double log10() const {
    return std::log10(std::abs(mantissa_)) +
           static_cast<double>(steps_) * bits_per_step * std::log10(2.0);
  }
  Wide sqrt() const { return scaled(std::sqrt(mantissa_), steps_ * (bits_per_step / 2)); }

  friend Wide operator*(Wide a, Wide b) { return {a.mantissa_ * b.mantissa_, a.steps_ + b.steps_}; }
  friend Wide operator/(Wide a, Wide b) { return {a.mantissa_ / b.mantissa_, a.steps_ - b.steps_}; }
  friend Wide operator-(Wide a, Wide b) { return a + Wide(-b.mantissa_, b.steps_); }
  friend Wide operator+(Wide a, Wide b) {
    if (a.steps_ == b.steps_) return {a.mantissa_ + b.mantissa_, a.steps_};
    if (a.mantissa_ == 0) return b;
    if (b.mantissa_ == 0) return a;
    if (a.steps_ < b.steps_) std::swap(a, b);
    return a.steps_ - b.steps_ > 1 ? a : Wide(a.mantissa_ + b.mantissa_ / step, a.steps_);
  }
  Wide& operator+=(Wide other) { return *this = *this + other; }
  Wide& operator*=(Wide other) { return *this = *this * other; }
  friend bool operator==(const Wide& a, const Wide& b) = default;
  friend bool operator<(Wide a, Wide b) { return (a - b).mantissa_ < 0; }

 private:
  static constexpr int bits_per_step = 256;
  static constexpr double step = 0x1p256;
  static constexpr double half_step = 0x1p128;

  Wide(double mantissa, std::int64_t steps)
      : mantissa_(mantissa), steps_(mantissa == 0 ? 0 : steps) {
    if (mantissa == 0 || !std::isfinite(mantissa)) return;
    for (; std::abs(mantissa_) >= half_step; ++steps_) mantissa_ /= step;
    for (; std::abs(mantissa_) < 1 / half_step; --steps_) mantissa_ *= step;
  }

  double mantissa_;
  std::int64_t steps_;
};

}  // namespace ladders
