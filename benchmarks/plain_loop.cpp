#include <cmath>
#include <numeric>
#include <random>

#include <algorithm>
#include <array>
#include "benchmark.hpp"

namespace ladders::benchmarks {
namespace {

std::vector<int> ends_by_square(const Game& game) {
  std::vector<int> end_of(game.squares + 1);
  std::iota(end_of.begin(), end_of.end(), 0);
  for (const Jump jump : game.jumps) end_of[jump.from] = jump.to;
  return end_of;
}

}  // namespace

PlainSample plain_loop(const Game& game, std::int64_t games) {
  const int last = game.squares;
  const std::vector<int> end_of = ends_by_square(game);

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

PlainRaces plain_races_of_four(const Game& game, std::int64_t games) {
  const std::vector<int> end_of = ends_by_square(game);
  const bool bumps = game.rules.occupied == Occupied::bump;
  std::mt19937 random(1);
  std::uniform_int_distribution<int> die(1, 6);
  std::int64_t first_wins = 0;
  std::int64_t all_turns = 0;
  for (std::int64_t played = 0; played < games; ++played) {
    std::array<int, 4> squares{};
    std::size_t turns = 0;
    for (int moved = 0; moved != game.squares; ++turns) {
      const int landed = squares[turns % 4] + die(random);
      moved = end_of[landed > game.squares ? squares[turns % 4] : landed];
      if (bumps) std::ranges::replace(squares, moved, 0);
      squares[turns % 4] = moved;
    }
    first_wins += turns % 4 == 1 ? 1 : 0;
    all_turns += static_cast<std::int64_t>(turns);
  }
  return {static_cast<double>(first_wins) / static_cast<double>(games),
          static_cast<double>(all_turns) / static_cast<double>(games)};
}

}  // namespace ladders::benchmarks
