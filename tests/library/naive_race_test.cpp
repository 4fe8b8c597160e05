#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>
#include <tuple>

#include "ladders/rules/board/board.hpp"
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
  const auto player_in = [&](std::size_t seat) {
    const bool is_random = !game.strategies.empty() && game.strategies[seat] == Strategy::random;
    return NaivePlayer(game, is_random ? NaivePlayer::take_any : NaivePlayer::take_first);
  };
  NaiveRace found{std::vector<double>(seats.size()), std::vector<double>(rounds)};
  std::map<std::vector<Spot>, double> positions{{{seats.begin(), seats.end()}, 1}};
  std::map<std::pair<std::vector<Spot>, std::size_t>, std::map<std::vector<Spot>, double>> turns;
  for (double& ends_now : found.by_round) {
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
      for (const auto& [pieces, chance] : std::exchange(positions, {})) {
        auto& turn = turns[{pieces, seat}];
        if (turn.empty()) turn = player_in(seat).race_turn(pieces, seat);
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

/// The seat that is alone on the furthest square, or on the last with `sign` -1.
std::optional<std::size_t> alone_at_the_end(const std::vector<Spot>& pieces, int sign) {
  for (std::size_t seat = 0; seat < pieces.size(); ++seat) {
    const auto is_behind = [&](Spot other) {
      return sign * other.square < sign * pieces[seat].square;
    };
    if (std::ranges::count_if(pieces, is_behind) == std::ssize(pieces) - 1) return seat;
  }
  return std::nullopt;
}

/// Plays races that somebody is sure to win, and keeps each round's position.
class NaiveTable {
 public:
  explicit NaiveTable(const Game& game) : naive_(game), last_(game.squares) {}

  /// The position before the race and after each round.
  std::vector<std::vector<Spot>> play(const std::vector<Square>& seats) {
    std::vector<std::vector<Spot>> rounds{{seats.begin(), seats.end()}};
    for (;;) {
      std::vector<Spot>& pieces = rounds.emplace_back(rounds.back());
      for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        play_turn(pieces, seat);
        if (pieces[seat].square == last_) return rounds;
      }
    }
  }

 private:
  void play_turn(std::vector<Spot>& pieces, std::size_t seat) {
    auto& ends = turns_[{pieces, seat}];
    if (ends.empty()) ends = naive_.race_turn(pieces, seat);
    double left = std::uniform_real_distribution()(random_);
    for (auto end = ends.begin(); end != ends.end() && left >= 0; left -= end++->second)
      pieces = end->first;
  }

  NaivePlayer naive_;
  Square last_;
  std::mt19937_64 random_{1};  // NOLINT(cert-msc32-c,cert-msc51-cpp)
  std::map<std::pair<std::vector<Spot>, std::size_t>, std::map<std::vector<Spot>, double>> turns_;
};

int lead_changes_in(const std::vector<std::vector<Spot>>& rounds) {
  std::vector<std::size_t> leaders;
  for (const auto& pieces : rounds) {
    const auto leader = alone_at_the_end(pieces, 1);
    if (leader && (leaders.empty() || leaders.back() != leader)) leaders.push_back(*leader);
  }
  return static_cast<int>(leaders.size()) - 1;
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
  if (game.squares > 8 || game.start == game.squares ||
      (game.effects.empty() && !has_choices(game)))
    return false;
  const Analysis alone = analyze(game, {.only = {Part::moments}});
  const std::string refusal =
      refusal_of([&] { race(game, {.players = 3, .games = 1, .seed = 1, .max_rounds = 0}); });
  EXPECT_THAT(refusal, ::testing::AnyOf("(accepted)", HasSubstr("sent back and roll again")));
  return alone.moments->mean_if_finished.value() < 15 && refusal == "(accepted)";
}

/// Calls `check` with races of two and three, from the start and from anywhere: first mostly with
/// bumping, and then with special squares and each rule for pieces that meet, and with choices that
/// seats make in different ways.
void for_random_races(int count,
                      const std::function<void(const Game&, RaceOptions,
                                               const std::vector<Square>& seats, Random&)>& check) {
  const auto check_race = [&](Game game, Random& random) {
    if (game.effects.empty() && game.rules.occupied <= Occupied::bump)
      game.rules.occupied = random.between(0, 3) > 0 ? Occupied::bump : Occupied::share;
    RaceOptions options{.players = random.between(2, game.squares <= 5 ? 3 : 2)};
    std::vector<Square> seats(*options.players, NaivePlayer(game).home());
    if (random.between(0, 1) == 0) {
      for (Square& seat : seats) seat = random.between(0, game.squares - 1);
      options.at = seats;
    }
    while (has_choices(game) && game.strategies.size() < seats.size())
      game.strategies.push_back(random.between(0, 1) == 0 ? Strategy::first : Strategy::random);
    SCOPED_TRACE(::testing::PrintToString(std::tuple(game.rules.occupied, seats, game.strategies)));
    check(game, options, seats, random);
  };
  for_random_games(count, HouseRules::any, is_small_race, check_race);
  for_random_games(2 * count, HouseRules::special, is_small_special_race, check_race);
  const auto suits_simple_strategies = [](Game game) {
    return has_choices(game) &&
           std::ranges::all_of(std::array{Strategy::first, Strategy::random}, [&](Strategy simple) {
             game.strategies = {simple};
             return is_small_special_race(game);
           });
  };
  for_random_games(count, HouseRules::choices, suits_simple_strategies, check_race);
  for_random_games(count / 2, HouseRules::luck, suits_simple_strategies, check_race);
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

TEST(NaiveRaces, HaveTheLeadsOfPlayedRaces) {
  // The last has chances too fine for the table kernel.
  for (const char* words : {"empty --squares 20 --jumps 17:3,6:14",
                            "empty --squares 16 --jumps 13:2 --bump --roll-again 6 --enter-on 5,6",
                            "empty --squares 16 --effects 7:miss\t2 --occupied swap",
                            "empty --squares 16 --jumps 14:4 --dice 1:1.0001,2:1,5:1"}) {
    SCOPED_TRACE(words);
    const Game game = game_of(words);
    const std::vector seats(3, NaivePlayer(game).home());
    constexpr int games = 6000;
    NaiveTable table(game);
    double changes = 0, squares = 0, comebacks = 0;
    for (int played = 0; played < games; ++played) {
      const auto rounds = table.play(seats);
      changes += lead_changes_in(rounds);
      squares += std::pow(lead_changes_in(rounds), 2);
      const auto& half_time = rounds[(rounds.size() - 1) / 2];
      comebacks += alone_at_the_end(half_time, -1) == alone_at_the_end(rounds.back(), 1) ? 1 : 0;
    }
    const Race found = race(game, {.players = 3, .games = 20 * games, .seed = 1, .leads = true});
    const double spread = std::sqrt(squares / games - std::pow(changes / games, 2));
    EXPECT_NEAR(found.leads.value().changes, changes / games, 4 * spread / std::sqrt(games));
    EXPECT_NEAR(found.leads.value().comebacks, comebacks / games, 4 * std::sqrt(comebacks) / games);
  }
}

}  // namespace
}  // namespace ladders::testing
