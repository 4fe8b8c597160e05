#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace ladders {

/// Many games played side by side. The numbers of lanes and of generators are fixed, so that the
/// width of the machine's vectors does not change a result.
struct Lanes {
  static constexpr std::size_t count = 256;
  static constexpr std::size_t generators = 8;
  /// The most steps between two looks at the games that have stopped.
  static constexpr std::size_t batch = 8;

  /// For each lane, its game's turns so far above its state, as in an entry of a `RollTable`.
  alignas(64) std::array<std::uint32_t, count> games{};
  /// Word k of every generator, then word k + 1.
  alignas(64) std::array<std::uint64_t, 4 * generators> random{};
  /// The games that left their lanes in the last batch, in order, with room for a whole vector
  /// more.
  alignas(64) std::array<std::uint32_t, count*(batch + 1)> stopped{};

  /// What a lane holds when a new game begins.
  std::uint32_t fresh_game = 0;
  /// A game at or above this is too long for a lane, and leaves it unfinished.
  std::uint32_t too_long = 0;
  std::uint32_t sequences = 0;
  /// This thread's copy of the table's entries, which counts their uses.
  std::uint32_t* entries = nullptr;
  /// By entry, how often that count has wrapped around.
  std::uint32_t* wraps = nullptr;
};

/// Plays `steps` entries in every lane, beginning a new game wherever one stops. Returns how many
/// stopped. Runs on the best SIMD instructions that the machine has.
std::size_t advance_lanes(Lanes& lanes, std::size_t steps);

}  // namespace ladders
