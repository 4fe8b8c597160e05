#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "benchmark.hpp"
#include "ladders/analysis/solved_game.hpp"

namespace ladders::benchmarks {
namespace {

void time_designs(std::string_view name, DesignOptions options) {
  constexpr int seeds = 10;
  std::vector<double> seconds;
  double boards = 0;
  int reached = 0;
  for (options.seed = 1; *options.seed <= seeds; ++*options.seed) {
    seconds.push_back(best_seconds(1, {[&] {
                                     const Design found = design(Game(), options);
                                     boards += static_cast<double>(found.boards_tried);
                                     reached += found.reached ? 1 : 0;
                                   }})
                          .front());
  }
  std::ranges::sort(seconds);
  fmt::print(
      "design {:<22} {} of {} seeds reached, median {:.2f} s, slowest {:.2f} s, {:.0f} million "
      "boards/s\n",
      name, reached, seeds, (seconds[seeds / 2 - 1] + seconds[seeds / 2]) / 2, seconds.back(),
      boards / std::reduce(seconds.begin(), seconds.end()) / 1e6);
}

}  // namespace

void search() {
  const Game classic = Game::built_in("classic");
  Sweep swept;
  const auto seconds =
      best_seconds(7, {[&] { swept = sweep(classic, {.vary = Vary::add}, {.threads = 1}); },
                       [&] {
                         Work work({.threads = 1});
                         for (const auto& row : swept.rows) {
                           Game game = classic;
                           game.jumps.push_back(*row.jump);
                           const Board board(game);
                           SolvedGame solved(board, work);
                           summarize(solved, false);
                         }
                       }});
  fmt::print(
      "sweep of {} added jumps: {:.2f} ms; each solved afresh: {:.0f} ms; {:.0f} times as fast\n",
      swept.rows.size(), 1e3 * seconds[0], 1e3 * seconds[1], seconds[1] / seconds[0]);

  for (const double mean : {66.978705, 20.5, 35.123456, 100.0, 149.5}) {
    time_designs(fmt::format("{} +- 5e-7", mean),
                 {.mean = mean, .ladder_count = 3, .snake_count = 7, .tolerance = 5e-7});
  }
  time_designs("25 and 12 +- 0.05",
               {.mean = 25, .stddev = 12, .ladder_count = 8, .snake_count = 8, .tolerance = 0.05});
}

}  // namespace ladders::benchmarks
