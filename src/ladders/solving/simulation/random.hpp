#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>

namespace ladders {

/// The xoshiro256++ generator of Blackman and Vigna. The same on every machine.
class Random {
 public:
  /// Each pair of seed and stream starts somewhere unrelated to any other.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) {
    std::uint64_t key = scramble(seed);
    for (auto& word : words_) {
      key += golden_step;
      word = scramble(scramble(key) + golden_step * stream);
    }
  }

  std::uint64_t operator()() {
    auto& [a, b, c, d] = words_;
    const std::uint64_t result = std::rotl(a + d, 23) + a;
    const std::uint64_t shifted = b << 17;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = std::rotl(d, 45);
    return result;
  }

  /// From `low` to `high`, for searching: its bias, of range / 2^64, would not do for dice.
  int between(int low, int high) {
    return low + static_cast<int>((*this)() % static_cast<std::uint64_t>(high - low + 1));
  }

 private:
  static constexpr std::uint64_t golden_step = 0x9e3779b97f4a7c15;

  /// The finaliser of SplitMix64.
  static std::uint64_t scramble(std::uint64_t x) {
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
    x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
    return x ^ (x >> 31);
  }

  std::array<std::uint64_t, 4> words_{};
};

/// The given seed, or a fresh one below 2^53, which JSON readers keep whole.
std::uint64_t seed_or_fresh(std::optional<std::uint64_t> seed);

}  // namespace ladders
