#pragma once

#include <vector>

#include "ladders/solving/simulation/lanes.hpp"
#include "ladders/solving/simulation/race_table.hpp"

namespace ladders {

/// Many races played side by side, one in each of `Lanes::count` lanes.
struct RaceLanes {
  struct alignas(64) Words : std::array<std::int32_t, Lanes::count> {};

  /// The turns until a race stops to be looked at, and its rolls since it last did.
  Words turns_left{};
  Words rolls{};
  /// As in `Lanes`.
  alignas(64) std::array<std::uint64_t, 4 * Lanes::generators> random{};
  /// The codes of the pieces, in the order in which they are to move. The one that ends a turn goes
  /// to the back.
  std::vector<Words> pieces;
  /// A bit for each lane, set if its last step won the race or left it no turn.
  std::array<std::uint64_t, Lanes::count / 64> stopped{};
};

/// Plays one step in every lane. Runs on the best SIMD instructions that the machine has.
void advance_races(RaceLanes& lanes, const RaceTable& table);

}  // namespace ladders
