// Races that nobody can win any more, as they are played.

#include "ladders/rules/race/draw_detector.hpp"
#include "support/games.hpp"

namespace ladders::testing {
namespace {

/// So few races are played straight from the rules, and so many side by side.
constexpr std::array samples_of_each_kernel{500, 4000};

void expect_share(double found, double wanted, std::int64_t games) {
  const auto count = static_cast<double>(games);
  if (wanted == 0 || wanted == 1) {
    EXPECT_EQ(found, wanted);
  } else {
    EXPECT_NEAR(found, wanted, 5 * std::sqrt(std::abs(wanted * (1 - wanted)) / count) + 3 / count);
  }
}

void expect_played_as_solved(const Game& game, int players, const Race& solved,
                             std::uint64_t seed) {
  for (const int games : samples_of_each_kernel) {
    const Race played =
        race(game, {.players = players, .games = games, .seed = seed, .max_rounds = 20'000});
    EXPECT_EQ(played.sample.value().capped, 0);
    expect_share(static_cast<double>(played.sample.value().stuck) / games,
                 1 - solved.finish_probability.value(), games);
    for (int seat = 0; seat < players; ++seat)
      expect_share(played.win[seat].value(), solved.win[seat].value(), games);
  }
}

TEST(Draws, AreAsCommonInPlayedRacesAsInSolvedOnes) {
  int with_draws = 0;
  int freed = 0;
  for (const HouseRules rules : {HouseRules::special, HouseRules::choices}) {
    const auto has_a_trap = [](const Game& game) {
      Game plain = game;
      plain.strategies = {Strategy::first};
      const PlayedBoard board{Board(plain)};
      return game.squares <= 14 && !Model(board).is_certain() &&
             refusal_of([&] { race(game, {.players = 3, .games = 1, .max_rounds = 0}); }) ==
                 "(accepted)";
    };
    for_random_games(60, rules, has_a_trap, [&](Game game, Random& random) {
      const int players = random.between(2, 3);
      if (has_choices(game) && players == 2) game.strategies = {Strategy::best, Strategy::random};
      const Race solved = race(game, {.players = players});
      if (solved.rounds.mean_if_finished.value() > 200) return;
      expect_played_as_solved(game, players, solved, random());
      ++(solved.finish_probability.value() < 1 ? with_draws : freed);
    });
  }
  EXPECT_GE(with_draws, 40);
  EXPECT_GE(freed, 5);
}

TEST(Draws, AreNotFoundWhereAPieceOnlyOwesATurn) {
  const Game game = game_of("empty --squares 10 --dice d2 --effects 3:miss\t1;5:hold;6:go\t5");
  ASSERT_EQ(race(game).finish_probability.value(), 1);
  expect_played_as_solved(game, 2, race(game), 1);
}

TEST(Draws, AreNotFoundWhereSeatsOfDifferentStrategiesFreeEachOther) {
  Game game = game_of("empty --squares 16 --jumps 9:3,3:8 --dice d3 --enter-on 1 --enter-moves");
  game.rules.chain_jumps = false;
  game.effects = {{2, "go 5:2, repeat:1, stay:1/2"}, {4, "miss 1"}, {7, "back 1"}, {8, "hold"},
                  {11, "stay or repeat, again"},     {14, "go 13"}};
  game.dice_on = {{10, Dice("d2 or 3,4")}, {13, Dice("d5")}};
  game.strategies = {Strategy::best, Strategy::random};
  const Race solved = race(game);
  EXPECT_NEAR(solved.win[0].value(), 0.519, 0.001);
  expect_played_as_solved(game, 2, solved, 1);
}

TEST(Draws, AreFoundHoweverManyPiecesWanderForEver) {
  // A piece on an odd square never finishes, and never frees one on square 10.
  const Game game =
      game_of("classic --jumps 2:5,4:7 --dice 2,4,6 --finish bounce --effects 10:hold");
  for (const int games : samples_of_each_kernel) {
    const Race four = race(game, {.players = 4, .games = games, .seed = 1});
    EXPECT_EQ(four.sample.value().capped, 0);
    EXPECT_GT(four.sample.value().stuck, games / 4);
  }
  std::vector<Square> odd_squares(40, 11);
  odd_squares.back() = 10;
  EXPECT_EQ(race(game, {.at = odd_squares, .games = 10, .max_rounds = 3}).sample->stuck, 10);
}

TEST(Draws, OfPiecesThatKeepEachOtherBackAreFoundUnderAnyCap) {
  for (const int games : samples_of_each_kernel) {
    for (const std::int64_t cap : {0, 7, 1'000'000}) {
      const Race played =
          race(game_of("empty --dice d1 --bump"), {.games = games, .max_rounds = cap});
      EXPECT_EQ(played.sample.value().stuck, games);
    }
  }
}

TEST(Draws, AreFoundWithoutTheChainOfTheGame) {
  const PlayedBoard board{Board(game_of("empty --squares 1000 --dice d2 --effects 5:hold;9:hold"))};
  Work work;
  DrawDetector draws(board, nullptr, 2, work);
  EXPECT_TRUE(draws.is_drawn(RacePosition(board, std::array{5, 9}), 0));
  EXPECT_FALSE(draws.is_drawn(RacePosition(board, std::array{5, 5}), 0));
  EXPECT_FALSE(draws.is_drawn(RacePosition(board, std::array{5, 10}), 0));
}

TEST(Draws, AreToldOfAGameThatIsStoppedEarly) {
  const Game game = game_of("empty --squares 11 --dice 2,4");
  EXPECT_TRUE(play(game, {.rolls = std::vector{2}}).stuck);
  EXPECT_TRUE(play(game, {.seed = 1, .max_turns = 1}).stuck);
  EXPECT_FALSE(play(game, {.at = 1, .seed = 1, .max_turns = 1}).stuck);
}

TEST(Draws, ASearchForThemThatWouldTakeHoursIsRefused) {
  const Game game = game_of("empty --squares 20000 --dice d2 --effects 5:hold;6:go\t5");
  EXPECT_THAT(refusal_of([&] { race(game); }), HasSubstr("sample this race"));
}

}  // namespace
}  // namespace ladders::testing
