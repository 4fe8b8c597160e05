#pragma once

#include "ladders/solving/race/effort.hpp"
#include "ladders/solving/race/race_walk.hpp"

namespace ladders {

/// What is known of a walk before it begins.
struct WalkForecast {
  /// In the multiplications of `RaceEffort`.
  double cost_of_a_round;
  double rounds;
  /// Of one piece between its turns.
  std::size_t places;
  /// What the tail may add to the bound.
  double tail_error = 8e-11;
};

/// Plays a walk on until its tail is bounded well enough, and sums it up. Throws `TooLarge` if that
/// takes more than the effort allows, or if the general way would do better.
Race follow_race(RaceWalk& walk, WalkForecast forecast, RaceEffort effort,
                 const GeneralWay& general, Work& work);

}  // namespace ladders
