#pragma once

#include <functional>
#include <vector>

#include "ladders/ladders.hpp"

namespace ladders::benchmarks {

/// The shortest time of each task, in seconds. They take turns, so that all meet the same machine.
std::vector<double> best_seconds(int rounds, const std::vector<std::function<void()>>& tasks);

/// The simulator that one would write first, counting lengths and jumps. Returns the mean length.
double plain_loop(const Game& game, std::int64_t games);

void simulation();
void exact_mean();
void search();

}  // namespace ladders::benchmarks
