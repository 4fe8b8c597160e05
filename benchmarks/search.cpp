#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "benchmark.hpp"
#include "ladders/solving/analysis/solved_game.hpp"

namespace ladders::benchmarks {
namespace {

void time_designs(std::string_view name, const Game& game, DesignOptions options) {
  constexpr int seeds = 20;
  std::vector<double> seconds;
  double boards = 0;
  int reached = 0;
  int tidy = 0;
  for (options.seed = 1; *options.seed <= seeds; ++*options.seed) {
    seconds.push_back(best_seconds(1, {[&] {
                                     const Design found = design(game, options);
                                     boards += static_cast<double>(found.boards_tried);
                                     reached += found.reached ? 1 : 0;
                                     tidy += found.is_tidy ? 1 : 0;
                                   }})
                          .front());
  }
  std::ranges::sort(seconds);
  fmt::print(
      "design {:<44} {} of {} seeds reached, {} tidy, median {:.2f} s, slowest {:.2f} s, "
      "{:.2f} million boards/s\n",
      name, reached, seeds, tidy, (seconds[seeds / 2 - 1] + seconds[seeds / 2]) / 2, seconds.back(),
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
                           const PlayedBoard board{Board(game)};
                           SolvedGame solved(board, work);
                           summarize(solved, false);
                         }
                       }});
  fmt::print(
      "sweep of {} added jumps: {:.2f} ms; each solved afresh: {:.0f} ms; {:.0f} times as fast\n",
      swept.rows.size(), 1e3 * seconds[0], 1e3 * seconds[1], seconds[1] / seconds[0]);

  const Game small{.squares = 48};
  Game bumping = classic;
  bumping.rules.occupied = Occupied::bump;
  time_designs("48 squares, mean 20", small, {.mean = 20});
  time_designs("48 squares, 4 players, 8 minutes", small, {.minutes = 8, .players = 4});
  time_designs("classic, 4 players, 10 minutes", classic, {.minutes = 10, .players = 4});
  time_designs("the same, 90% within 90 turns", classic,
               {.minutes = 10, .quantile = {{0.9, 90}}, .players = 4});
  time_designs("classic, 4 who bump, 10 minutes", bumping, {.minutes = 10, .players = 4});
  Game choosing = classic;
  choosing.rules.dice = Dice("d6 or d3");
  time_designs("classic, d6 or d3, 4 players, 10 minutes", choosing, {.minutes = 10, .players = 4});
  Game picking = small;
  picking.rules.pick = 2;
  picking.rules.optional_ladders = true;
  time_designs("48, pick 2, optional ladders, 3, 5 minutes", picking, {.minutes = 5, .players = 3});
  picking = classic;
  picking.rules.pick = 2;
  time_designs("classic, pick 2, 3 players, 12 minutes", picking, {.minutes = 12, .players = 3});
  time_designs("48 squares, effects, 4 players, 8 minutes", small,
               {.minutes = 8, .players = 4, .place = Placed::effects});
  time_designs("48 squares, mean 20, least stddev", small,
               {.mean = 20, .minimize = Statistic::stddev});
  time_designs("25 and 12 +- 0.05", {},
               {.mean = 25, .stddev = 12, .tolerance = 0.05, .ladder_count = 8, .snake_count = 8});
  for (const double mean : {66.978705, 20.5, 149.5}) {
    DesignOptions puzzle{.mean = mean, .tolerance = 5e-7, .ladder_count = 3, .snake_count = 7};
    puzzle.layout = JumpLayout::any;
    time_designs(fmt::format("{} +- 5e-7, any layout", mean), {}, puzzle);
  }
}

}  // namespace ladders::benchmarks
