#include <fmt/format.h>

#include <cmath>

#include "benchmark.hpp"
#include "ladders/base/words/names.hpp"

namespace ladders::benchmarks {
namespace {

/// The time of a wrong answer would mean nothing.
void check_against_exact(const PlainSample& sample, const Game& game, double games) {
  const Analysis exact = analyze(game, {.only = {Part::moments, Part::jumps}});
  const auto check = [&](double found, double wanted, double stddev) {
    if (!(std::abs(found - wanted) <= 5 * stddev / std::sqrt(games)))
      throw std::logic_error(fmt::format("the plain loop gave {} for {}", found, wanted));
  };
  check(sample.mean, exact.moments.value().mean.value(), exact.moments.value().stddev.value());
  for (std::size_t i = 0; i < sample.uses.size(); ++i) {
    const auto& [jump, uses, chance] = exact.jumps.value()[i];
    // After the first use, the number of uses is geometric, which bounds its spread.
    check(sample.uses[i], uses.value(), uses.value() * std::sqrt(2 / chance.value().value()));
  }
}

/// Rolls a second in a game with some rule, against one without it.
void compare_rolls(std::string_view name, const Game& with, const Game& without) {
  static constexpr std::int64_t games = 10'000'000;
  const auto task = [](const Game& game) {
    return [=] { simulate(game, {.games = games, .seed = 1}, {.threads = 1}); };
  };
  const auto rolls = [](const Game& game) {
    return games * analyze(game, {.only = {Part::moments}}).moments.value().mean_rolls.value();
  };
  const auto seconds = best_seconds(5, {task(with), task(without)});
  const double rate = rolls(with) / seconds[0];
  fmt::print("{:<21} {:6.0f} million rolls/s, {:.2f} of the rate without\n", name, rate / 1e6,
             rate / (rolls(without) / seconds[1]));
}

void compare_special_squares() {
  Game few = Game::built_in("classic");
  few.effects = {
      {7, "miss 1"}, {12, "back 2"}, {20, "again"}, {25, "go 40"}, {33, "forward 2:3, back 1:1"}};
  few.dice_on.emplace(37, "0:5,6:1");
  Game odd = few;
  odd.effects[70] = "forward 2:2, repeat:1, stay:1/2";
  odd.dice_on.emplace(40, "d5");
  Game goose = Game::built_in("goose");
  std::erase_if(goose.effects, [](const auto& entry) { return entry.second == "hold"; });
  for (const auto& [name, special] : {std::pair("classic, 6 special", few),
                                      {"classic, odd chances", odd},
                                      {"goose without hold", goose}}) {
    Game plain = special;
    plain.effects.clear();
    plain.dice_on.clear();
    compare_rolls(name, special, plain);
  }
}

/// Doubles, against a total that is as likely to earn another roll.
void compare_doubles() {
  Game sevens = Game::built_in("classic");
  sevens.rules.dice = Dice("2d6");
  sevens.rules.finish = Finish::overshoot;
  sevens.rules.roll_again = {7};
  Game doubles = sevens;
  doubles.rules.roll_again = {any_doubles};
  compare_rolls("doubles", doubles, sevens);
  sevens.rules.streak_limit = doubles.rules.streak_limit = 3;
  compare_rolls("three doubles", doubles, sevens);
}

}  // namespace

void simulation() {
  constexpr std::int64_t plain_games = 1'000'000;
  constexpr std::int64_t games = 30'000'000;
  const Game classic = Game::built_in("classic");
  const auto task = [](const Game& game, int threads, std::int64_t count) {
    return [=] { simulate(game, {.games = count, .seed = 1}, {.threads = threads}); };
  };
  PlainSample plain;
  std::vector<std::function<void()>> tasks{[&] { plain = plain_loop(classic, plain_games); },
                                           task(classic, 1, games)};
  std::vector<std::string> rules{"--roll-again 6"};
  Game game = classic;
  game.rules.roll_again = {6};
  tasks.emplace_back(task(game, 1, games));
  game.rules.streak_limit = 3;
  for (const auto penalty : {StreakPenalty::stay, StreakPenalty::undo, StreakPenalty::restart}) {
    game.rules.streak_penalty = penalty;
    tasks.emplace_back(task(game, 1, games));
    rules.push_back("three sixes, " + name_of(penalty));
  }

  const auto seconds = best_seconds(5, tasks);
  check_against_exact(plain, classic, plain_games);
  const double plain_rate = plain_games / seconds[0];
  fmt::print("plain loop            {:6.1f} million games/s (mean {:.2f})\n", plain_rate / 1e6,
             plain.mean);
  fmt::print("one thread            {:6.1f} million games/s, {:.1f} times the plain loop\n",
             games / seconds[1] / 1e6, games / seconds[1] / plain_rate);
  for (std::size_t i = 0; i < rules.size(); ++i) {
    fmt::print("{:<21} {:6.1f} million games/s, {:.2f} of the plain game's rate\n", rules[i],
               games / seconds[2 + i] / 1e6, seconds[1] / seconds[2 + i]);
  }

  compare_special_squares();
  compare_doubles();

  // Longer, as a scheduler may take some tenths of a second to give a new thread its own core.
  constexpr std::int64_t many = 300'000'000;
  const auto scaling = best_seconds(3, {task(classic, 1, many), task(classic, 2, many)});
  fmt::print("two threads           {:6.1f} million games/s, {:.2f} times one\n",
             many / scaling[1] / 1e6, scaling[0] / scaling[1]);
}

void played_races() {
  constexpr std::int64_t games = 4'000'000;
  for (const Occupied rule : {Occupied::share, Occupied::bump}) {
    Game game = Game::built_in("classic");
    game.rules.occupied = rule;
    Race ours;
    PlainRaces plain;
    const auto seconds = best_seconds(
        5, {[&] { ours = race(game, {.players = 4, .games = games, .seed = 1}, {.threads = 1}); },
            [&] { plain = plain_races_of_four(game, games); }});
    const double margin = 7 / std::sqrt(games);
    if (std::abs(plain.first_wins - ours.win[0].value()) > margin / 2 ||
        std::abs(plain.mean_turns - ours.total_turns.mean.value()) >
            margin * ours.total_turns.stddev.value())
      throw std::logic_error("the plain loop played other races");
    fmt::print("4 players, {}: {:.1f} million races/s, {:.1f} times the plain loop\n",
               name_of(rule), games / seconds[0] / 1e6, seconds[1] / seconds[0]);
  }
}

}  // namespace ladders::benchmarks
