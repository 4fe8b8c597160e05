#pragma once

#include "ladders/simulate/general_kernel.hpp"

namespace ladders {

struct Experiment {
  const Board& board;
  /// Null if the game goes without a chain.
  const Model* model;
  std::int64_t games;
  std::uint64_t seed;
  /// In a race, counted over all players.
  std::int64_t max_turns;
};

/// Both play on all threads. Games come in blocks whose size and seeds depend on the experiment
/// alone, so the threads change nothing. They warn at once if they will take long.
Tally play_games(const Experiment& experiment, Square start, Work& work);
Tally play_races(const Experiment& experiment, const std::vector<Square>& seats, Work& work);

}  // namespace ladders
