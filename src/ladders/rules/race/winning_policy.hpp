#pragma once

#include "ladders/rules/race/race_of_two.hpp"

namespace ladders {

/// What two players do who watch each other.
struct WinningPolicy {
  RaceOfTwo race;
  PolicyTable table;
  /// By rank, whether nobody can win any more; empty if that is never so.
  Flags is_drawn;
  /// The first seat's score in equilibrium, where the race that was asked about begins, lies
  /// between these.
  double least_score = 0;
  double most_score = 1;

  std::uint64_t rank_of(const RacePosition& position) const {
    return race.rank(race.position_of(position));
  }
};

}  // namespace ladders
