#pragma once

#include "ladders/race.hpp"
#include "ladders/solving/search/design_problem.hpp"

namespace ladders {

/// The true figures of a board that a search has found.
struct CheckedBoard {
  Game game;
  /// The new ones, which `game` may have as effects.
  std::vector<Jump> jumps;
  Number mean;
  Number stddev;
  /// Those as doubles. In a sample, the quantile is the latest that it leaves likely.
  Figures figures;
  /// How far a sample's mean and spread may be from the truth, at 99.9%.
  Figures doubt;
  /// Of the games that are over by the turn of the quantile, if that is a goal.
  std::optional<double> share_over;
  /// Empty if it was solved.
  std::optional<Race::Sample> sample;
  /// What the solve had to say, kept until the board is known to be the one.
  std::vector<std::string> warnings;
};

/// How much a check may cost.
struct CheckEffort {
  /// The most multiplications for solving a race, roughly.
  double budget;
  /// The races to play in place of that; fewer if they are very long.
  std::int64_t games;
  std::int64_t max_rounds = RaceOptions().max_rounds;
};

/// Solves the game with these jumps, or its race, afresh; or else plays a sample with this seed.
CheckedBoard check_board(const DesignProblem& problem, std::span<const Jump> jumps,
                         CheckEffort effort, std::uint64_t seed, Context context);

/// For `Design::playing_times`.
std::vector<Design::PlayingTime> playing_times_of(const Design& design, Work& work);

/// Puts fractions in place of the mean, or else warns that there are none.
void solve_in_fractions(CheckedBoard& checked, int players, Work& work);

}  // namespace ladders
