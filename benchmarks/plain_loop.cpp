#include <cmath>
#include <numeric>
#include <random>

#include "benchmark.hpp"

namespace ladders::benchmarks {

double plain_loop(const Game& game, std::int64_t games) {
  const int last = game.squares;
  std::vector<int> end_of(last + 1);
  std::iota(end_of.begin(), end_of.end(), 0);
  for (const Jump jump : game.jumps) end_of[jump.from] = jump.to;

  std::mt19937 random(1);
  std::uniform_int_distribution<int> die(1, 6);
  std::vector<std::int64_t> lengths(10'000);
  std::vector<std::int64_t> uses(last + 1);
  for (std::int64_t played = 0; played < games; ++played) {
    int turns = 0;
    for (int square = 0; square != last; ++turns) {
      const int landed = square + die(random);
      if (landed > last) continue;
      square = end_of[landed];
      if (square != landed) ++uses[landed];
    }
    ++lengths[std::min(turns, 9'999)];
  }
  if (std::reduce(uses.begin(), uses.end()) == 0) throw std::logic_error("no jump was counted");
  double total = 0;
  for (int turns = 0; turns < 10'000; ++turns) total += static_cast<double>(turns * lengths[turns]);
  return total / static_cast<double>(games);
}

}  // namespace ladders::benchmarks
