#pragma once

// What a few games, played on the side, tell of a sample before it is begun.

#include "ladders/solving/simulation/simulator.hpp"

namespace ladders {

/// About the most steps that a turn has on average, wherever it begins.
double steps_in_a_turn(const Board& board);

/// Builds the chain of a game that is to be played, unless it is past the limit, or is slow to
/// build while games end soon enough without it.
void build_model_for_play(SolvedGame& game);

/// Plays one game or race, gives it up after `most_rolls`, and returns the rolls made.
using TrialGame = std::function<std::int64_t(Random&, Tally&, std::int64_t most_rolls)>;
/// The seconds that a roll adds to the whole, in games of about this many rolls.
using Pace = std::function<double(double rolls)>;

/// A sample that is yet to be played.
struct PlannedSample {
  const Board& board;
  std::int64_t games;
  /// Of all players.
  std::int64_t max_turns;
  bool is_of_races;
  /// The mean rolls of a game; infinite if they are not known.
  std::function<double()> solved_rolls = [] { return infinity; };
};

/// Warns, with an estimate of the time, if an experiment will take long, and throws `TooLarge` if
/// it would take over a year.
void announce_if_long(const PlannedSample& sample, const TrialGame& play, const Pace& pace,
                      Work& work);
/// The same with `seats`, which has a square for each piece.
void announce_if_long(const Experiment& experiment, std::span<const Square> seats,
                      const TrialGame& play, const Pace& pace, Work& work);

}  // namespace ladders
