#include <fmt/format.h>

#include <thread>

#include "benchmark.hpp"
#include "ladders/base/names.hpp"

namespace ladders::benchmarks {

void simulation() {
  constexpr std::int64_t plain_games = 2'000'000;
  constexpr std::int64_t games = 60'000'000;
  const Game classic = Game::built_in("classic");
  const auto task = [&](const Game& game, int threads) {
    return [game, threads] { simulate(game, {.games = games, .seed = 1}, {.threads = threads}); };
  };
  double plain_mean = 0;
  std::vector<std::function<void()>> tasks{[&] { plain_mean = plain_loop(classic, plain_games); },
                                           task(classic, 1), task(classic, 2)};
  std::vector<std::string> rules{"--roll-again 6"};
  Game game = classic;
  game.rules.roll_again = {6};
  tasks.emplace_back(task(game, 1));
  game.rules.streak_limit = 3;
  for (const auto penalty : {StreakPenalty::stay, StreakPenalty::undo, StreakPenalty::restart}) {
    game.rules.streak_penalty = penalty;
    tasks.emplace_back(task(game, 1));
    rules.push_back("three sixes, " + name_of(penalty));
  }

  // What the machine itself gains from a second core, on work that shares nothing.
  tasks.emplace_back([&] {
    const std::jthread other(task(classic, 1));
    task(classic, 1)();
  });

  const auto seconds = best_seconds(11, tasks);
  const double plain_rate = plain_games / seconds[0];
  fmt::print("plain loop            {:6.1f} million games/s (mean {:.2f})\n", plain_rate / 1e6,
             plain_mean);
  fmt::print("one thread            {:6.1f} million games/s, {:.1f} times the plain loop\n",
             games / seconds[1] / 1e6, games / seconds[1] / plain_rate);
  fmt::print("two threads           {:6.1f} million games/s, {:.2f} times one\n",
             games / seconds[2] / 1e6, seconds[1] / seconds[2]);
  fmt::print("two separate runs     {:6.1f} million games/s, {:.2f} times one\n",
             2 * games / seconds.back() / 1e6, 2 * seconds[1] / seconds.back());
  for (std::size_t i = 0; i < rules.size(); ++i) {
    fmt::print("{:<21} {:6.1f} million games/s, {:.2f} of the plain game's rate\n", rules[i],
               games / seconds[3 + i] / 1e6, seconds[1] / seconds[3 + i]);
  }
}

}  // namespace ladders::benchmarks
