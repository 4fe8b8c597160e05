#pragma once

#include <functional>
#include <vector>

#include "ladders/ladders.hpp"

namespace ladders::benchmarks {

/// The shortest time of each task, in seconds. They take turns, so that all meet the same machine.
std::vector<double> best_seconds(int rounds, const std::vector<std::function<void()>>& tasks);

struct PlainSample {
  double mean = 0;
  /// By jump, its uses in a game.
  std::vector<double> uses;
};

/// A careful programmer's simple simulator, for a die and an exact finish, counting lengths and
/// jumps.
PlainSample plain_loop(const Game& game, std::int64_t games);

/// The first seat's chance at the Royal Game of Ur, to a change of 1e-11.
double plain_ur(int pieces);

struct PlainRaces {
  double first_wins = 0;
  double mean_turns = 0;
};
PlainRaces plain_ludo(std::int64_t games);
/// For a die and an exact finish, with or without `bump`.
PlainRaces plain_races_of_four(const Game& game, std::int64_t games);

void simulation();
void played_races();
void exact_mean();
void search();
void pieces();

}  // namespace ladders::benchmarks
