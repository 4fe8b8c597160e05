#include "support/exact.hpp"

namespace ladders::testing {
namespace {

TEST(Exact, BoundHoldsOnLargerBoards) {
  for (const Game& game : {scattered_board(900, 50), scattered_board(700, 700), walled_board(200),
                           walled_board(1000)}) {
    expect_within_bound(*analyze(game, {.only = {Part::moments}}).moments,
                        *analyze(game, {.only = {Part::moments}, .fractions = true}).moments);
  }
}

TEST(Exact, AnswerTooLargeForMemoryIsRefusedWithItsSize) {
  EXPECT_THAT(
      refusal_of([] { position(game_of("classic"), {.turn = 1'000'000'000, .fractions = true}); }),
      HasSubstr("GB of memory"));
  EXPECT_THAT(
      refusal_of([] { matrix(game_of("classic"), {.power = 10'000'000, .fractions = true}); }),
      HasSubstr("GB of memory"));
  EXPECT_THAT(refusal_of([] { analyze(game_of("empty --squares 100000"), {.fractions = true}); }),
              HasSubstr("GB of memory"));
}

TEST(Exact, SolverSurvivesAMixThatCancelsALargeFactor) {
  const Game game = game_of("empty --squares 4 --jumps 2:1,3:4 --dice 1:1e-9,3:1e-14,0:1e-30");
  const Race exact = race(game, {.fractions = true});
  EXPECT_EQ(*exact.win[0].exact() + *exact.win[1].exact(), 1);
  EXPECT_THAT(race(game).rounds.mean, IsNear(exact.rounds.mean, 1e-9));
}

}  // namespace
}  // namespace ladders::testing
