#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/base/work/memory.hpp"

namespace ladders {

/// A list of exact probabilities. Each is a whole multiple of a shared unit, so that the millions
/// of decimals in a dense matrix become fractions only if fractions are asked for.
class WeightList {
 public:
  struct Multiple {
    std::uint64_t count = 0;
    /// What `add_unit` gave.
    std::uint32_t unit = 0;

    bool operator==(const Multiple&) const = default;
  };

  std::uint32_t add_unit(Rational unit) {
    units_.push_back(std::move(unit));
    return static_cast<std::uint32_t>(units_.size() - 1);
  }
  void push_back(Rational weight) { add_multiple({1, add_unit(std::move(weight))}); }
  /// A positive double, exactly.
  void add_double(double weight) {
    constexpr int digits = std::numeric_limits<double>::digits;
    int exponent = 0;
    const double count = std::ldexp(std::frexp(weight, &exponent), digits);
    const auto [unit, is_new] = powers_of_two_.try_emplace(exponent);
    if (is_new) unit->second = add_unit(to_rational(weight) / to_rational(count));
    add_multiple({static_cast<std::uint64_t>(count), unit->second});
  }
  void add_multiple(Multiple weight) { multiples_.push_back(weight); }
  void reserve(std::size_t count) { reserve_large(multiples_, count); }

  std::size_t size() const { return multiples_.size(); }
  const std::vector<Rational>& units() const { return units_; }
  const std::vector<Multiple>& multiples() const { return multiples_; }
  Rational operator[](std::size_t index) const {
    const auto [count, unit] = multiples_[index];
    return count == 1 ? units_[unit] : units_[unit] * from_words(0, count);
  }

  /// Each to within one rounding, and two of an `Extended`.
  template <class T>
  std::vector<T> as() const {
    auto converted = large_vector<T>(size());
    std::vector<std::optional<Extended>> units(is_exact<T> ? 0 : units_.size());
    for (std::size_t index = 0; index < size(); ++index) {
      const auto [count, unit] = multiples_[index];
      if constexpr (!is_exact<T>) {
        if (count != 1 && !units[unit]) units[unit] = normal_or_zero(to_extended(units_[unit]));
        if (count != 1 && *units[unit] > 0) {
          converted[index] = from_extended<T>(*units[unit] * static_cast<Extended>(count));
          continue;
        }
      }
      converted[index] = from_rational<T>((*this)[index]);
    }
    return converted;
  }

 private:
  static Extended normal_or_zero(Extended value) { return std::isnormal(value) ? value : 0; }

  std::vector<Rational> units_;
  std::vector<Multiple> multiples_;
  /// By exponent, the units of the doubles.
  std::map<int, std::uint32_t> powers_of_two_;
};

}  // namespace ladders
