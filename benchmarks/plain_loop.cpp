#include <cmath>
#include <numeric>
#include <random>

#include "benchmark.hpp"

namespace ladders::benchmarks {

PlainSample plain_loop(const Game& game, std::int64_t games) {
  const int last = game.squares;
  std::vector<int> end_of(last + 1);
  std::iota(end_of.begin(), end_of.end(), 0);
  for (const Jump jump : game.jumps) end_of[jump.from] = jump.to;

  std::mt19937 random(1);
  std::uniform_int_distribution<int> die(1, 6);
  std::vector<std::int64_t> lengths(10'000);
  std::vector<std::int64_t> landings(last + 1);
  for (std::int64_t played = 0; played < games; ++played) {
    int turns = 0;
    for (int square = 0; square != last; ++turns) {
      const int landed = square + die(random);
      // No processor could predict a branch on a jump, so every landing is counted.
      const int moved = landed > last ? square : landed;
      ++landings[moved];
      square = end_of[moved];
    }
    ++lengths[std::min(turns, 9'999)];
  }
  PlainSample sample;
  for (int turns = 0; turns < 10'000; ++turns)
    sample.mean += static_cast<double>(turns * lengths[turns]);
  sample.mean /= static_cast<double>(games);
  for (const Jump jump : game.jumps)
    sample.uses.push_back(static_cast<double>(landings[jump.from]) / static_cast<double>(games));
  return sample;
}

}  // namespace ladders::benchmarks
