#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

#include "support/games.hpp"
#include "support/naive_player.hpp"

namespace ladders::testing {
namespace {

struct NaiveRace {
  std::vector<double> win;
  /// From round 1, the chance that the race ends in it.
  std::vector<double> by_round;
};

/// Follows every roll of a race for some rounds.
NaiveRace follow_race(const Game& game, const std::vector<Square>& seats, int rounds) {
  const NaivePlayer naive(game);
  NaiveRace found{std::vector<double>(seats.size()), std::vector<double>(rounds)};
  std::map<std::vector<Spot>, double> positions{{{seats.begin(), seats.end()}, 1}};
  std::map<std::pair<std::vector<Spot>, std::size_t>, std::map<std::vector<Spot>, double>> turns;
  for (double& ends_now : found.by_round) {
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
      for (const auto& [pieces, chance] : std::exchange(positions, {})) {
        auto& turn = turns[{pieces, seat}];
        if (turn.empty()) turn = naive.race_turn(pieces, seat);
        for (const auto& [after, share] : turn) {
          const bool wins = after[seat].square == game.squares;
          (wins ? found.win[seat] : positions[after]) += chance * share;
          ends_now += wins ? chance * share : 0;
        }
      }
    }
  }
  return found;
}

/// Small, and over soon from every square, so that following it is quick.
bool is_small_race(const Game& game) {
  if (game.squares > 9 || game.start == game.squares) return false;
  const Analysis alone = analyze(game, {.only = {Part::moments, Part::squares}});
  return alone.moments->mean_rolls.value() < 30 &&
         std::ranges::all_of(*alone.squares,
                             [](const SquareFigures& row) { return row.remaining.value() < 30; });
}

/// Small, with a fair chance of finishing, and without a turn that `back` could make endless.
bool is_small_special_race(const Game& game) {
  if (game.squares > 8 || game.start == game.squares || game.effects.empty()) return false;
  const Analysis alone = analyze(game, {.only = {Part::moments}});
  const std::string refusal =
      refusal_of([&] { race(game, {.players = 3, .games = 1, .seed = 1, .max_rounds = 0}); });
  EXPECT_THAT(refusal, ::testing::AnyOf("(accepted)", HasSubstr("sent back and roll again")));
  return alone.moments->mean_if_finished.value() < 15 && refusal == "(accepted)";
}

/// Calls `check` with races of two and three, from the start and from anywhere: first mostly with
/// bumping, and then with special squares and each rule for pieces that meet.
void for_random_races(int count,
                      const std::function<void(const Game&, RaceOptions,
                                               const std::vector<Square>& seats, Random&)>& check) {
  const auto check_race = [&](Game game, Random& random) {
    if (!game.rules.occupied) game.rules.bump = random.between(0, 3) > 0;
    RaceOptions options{.players = random.between(2, game.squares <= 5 ? 3 : 2)};
    std::vector<Square> seats(*options.players, NaivePlayer(game).home());
    if (random.between(0, 1) == 0) {
      for (Square& seat : seats) seat = random.between(0, game.squares - 1);
      options.at = seats;
    }
    SCOPED_TRACE(::testing::PrintToString(std::pair(game.rules.bump, seats)));
    check(game, options, seats, random);
  };
  for_random_games(count, HouseRules::any, is_small_race, check_race);
  for_random_games(2 * count, HouseRules::special, is_small_special_race, check_race);
}

TEST(NaiveRaces, ALandingSendsOthersHomeButNotFromTheStart) {
  using Ends = std::map<std::vector<Spot>, double>;
  const NaivePlayer naive(game_of("empty --squares 9 --start 1 --dice d1 --jumps 7:1 --bump"));
  EXPECT_EQ(naive.race_turn({3, 4, 5}, 0), (Ends{{{4, 1, 5}, 1}}));
  EXPECT_EQ(naive.race_turn({1, 6}, 1), (Ends{{{1, 1}, 1}}));
}

TEST(NaiveRaces, AgreeWithSolvedRaces) {
  for_random_races(
      50, [](const Game& game, const RaceOptions& options, const auto& seats, Random&) {
        constexpr int rounds = 60;
        const NaiveRace naive = follow_race(game, seats, rounds);
        const Race solved = race(game, options);
        const double undecided = 1 - std::reduce(naive.win.begin(), naive.win.end());
        for (std::size_t seat = 0; seat < seats.size(); ++seat) {
          EXPECT_GE(solved.win[seat].value(), naive.win[seat] - 1e-9);
          EXPECT_LE(solved.win[seat].value(), naive.win[seat] + undecided + 1e-9);
        }
        std::vector<double> by_round(rounds);
        for (const auto& row : solved.distribution) {
          if (row.round >= 1 && row.round <= rounds)
            by_round[row.round - 1] = row.probability.value();
        }
        EXPECT_THAT(by_round, ::testing::Pointwise(::testing::DoubleNear(2e-9), naive.by_round));
      });
}

TEST(NaiveRaces, AgreeWithPlayedRaces) {
  for_random_races(
      50, [](const Game& game, RaceOptions options, const auto& seats, Random& random) {
        constexpr int rounds = 8;
        constexpr int games = 20'000;
        const NaiveRace naive = follow_race(game, seats, rounds);
        options.games = games;
        options.seed = random();
        options.max_rounds = rounds;
        const Race played = race(game, options);
        const auto margin = [](double chance) {
          return 5 * std::sqrt(std::abs(chance * (1 - chance)) / games) + 2.0 / games;
        };
        for (std::size_t seat = 0; seat < seats.size(); ++seat)
          EXPECT_NEAR(played.win[seat].value(), naive.win[seat], margin(naive.win[seat]));
        for (const auto& row : played.distribution) {
          const double chance = naive.by_round.at(row.round - 1);
          EXPECT_NEAR(row.probability.value(), chance, margin(chance));
        }
      });
}

}  // namespace
}  // namespace ladders::testing
