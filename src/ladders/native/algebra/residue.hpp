#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

namespace ladders {

/// A whole number modulo a prime below 2^50. It carries its prime, except for the default zero.
struct Residue {
  static constexpr int prime_bits = 50;

  std::int64_t value = 0;
  std::int64_t prime = 0;

  friend Residue operator+(Residue a, Residue b) {
    const std::int64_t modulus = std::max(a.prime, b.prime);
    const std::int64_t sum = a.value + b.value;
    return {sum >= modulus ? sum - modulus : sum, modulus};
  }
  friend Residue operator*(Residue a, Residue b) {
    if (a.value == 0 || b.value == 0) return {};
    // At this size the quotient in doubles is off by less than one.
    const auto quotient = static_cast<std::int64_t>(
        static_cast<double>(a.value) * static_cast<double>(b.value) / static_cast<double>(a.prime));
    auto rest = static_cast<std::int64_t>(static_cast<std::uint64_t>(a.value) * b.value -
                                          static_cast<std::uint64_t>(quotient) * a.prime);
    rest += rest < 0 ? a.prime : 0;
    return {rest >= a.prime ? rest - a.prime : rest, a.prime};
  }
  Residue& operator+=(Residue other) { return *this = *this + other; }
  Residue& operator*=(Residue other) { return *this = *this * other; }
  friend bool operator==(Residue a, Residue b) { return a.value == b.value; }
};

/// Of a residue that is not zero.
Residue reciprocal(Residue residue);

}  // namespace ladders
