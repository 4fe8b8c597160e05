#include <numeric>

#include "support/hard_cases.hpp"

namespace ladders::testing {
namespace {

TEST(LargeBoards, WallsKeepTwelveDigits) {
  EXPECT_THAT(analyze(walled_board(200)).moments->mean, IsNear(3060718224569.017, 1e-12));
  EXPECT_THAT(analyze(walled_board(1000)).moments->mean, IsNear(3.21603588678726e65, 1e-12));
}

TEST(LargeBoards, FigurePastADoubleIsNeverInfinite) {
  Warnings warnings;
  const Moments moments =
      *analyze(walled_board(2500), {.only = {Part::moments}}, warnings.context()).moments;
  const Moments exact =
      *analyze(walled_board(2500), {.only = {Part::moments}, .fractions = true}).moments;
  EXPECT_THAT(moments.mean, IsNear(exact.mean, 1e-12));
  EXPECT_THAT(moments.stddev, IsNear(exact.stddev, 1e-12));
  EXPECT_NEAR(moments.variance.log10_beyond_range().value(),
              exact.variance.log10_beyond_range().value(), 1e-9);
  EXPECT_THAT(warnings.text, HasSubstr("the variance is about 7.00e329"));
  EXPECT_THAT(warnings.text, HasSubstr("`fractions = true`"));
}

TEST(LargeBoards, IterationThatCannotConvergeGivesWayToElimination) {
  // Long jumps, then walls: the residual of any iterate is far above the tolerance.
  Game game = scattered_board(7000, 7000);
  game.squares = 7400;
  for (const Jump wall : walled_board(400).jumps) game.jumps.push_back({7000 + wall.from, 0});
  const Moments moments = *analyze(game, {.only = {Part::moments}}).moments;
  EXPECT_GT(moments.mean.value(), 1e25);
  EXPECT_LE(moments.error_bound, 1e-6);
  EXPECT_THAT(moments.stddev, IsNear(moments.mean, 1e-9));
}

TEST(LargeBoards, AstronomicalBoardKeepsItsChances) {
  Game game = snake_board(8000, 0.1, 1);
  game.rules.dice = Dice("2d6");
  Warnings warnings;
  const Analysis plain = analyze(game, {.only = {Part::moments}}, warnings.context());
  EXPECT_GT(plain.moments->mean_if_finished.value(), 1e40);
  EXPECT_LT(plain.error_bound, 1e-10);
  // Whether a piece is trapped is all but decided on the last few hundred squares.
  EXPECT_GT(plain.finish_probability.value(), 0.6);
  EXPECT_LT(plain.finish_probability.value(), 0.7);
  EXPECT_EQ(warnings.text, "");
}

TEST(LargeBoards, ChanceOfFinishingIsFoundPastTheRangeOfADouble) {
  const auto chance = [](Square squares) {
    Game game = walled_board(squares);
    game.rules.dice = Dice("2d6");
    return analyze(game, {.only = {Part::moments}}).finish_probability;
  };
  // The last squares decide it, and they are the same on both boards.
  EXPECT_THAT(chance(30'000), IsNear(chance(400), 1e-9));
}

TEST(LargeBoards, CostlyPartsAreLeftOutAndNamed) {
  Warnings warnings;
  EXPECT_THAT(analyze(walled_board(1000), {}, warnings.context()).skipped,
              ElementsAre(Part::shape));
  EXPECT_THAT(warnings.text, HasSubstr("'shape' is left out"));
  EXPECT_THAT(analyze(scattered_board(200'000, 50)).skipped, ElementsAre(Part::shape, Part::jumps));
  EXPECT_THAT(refusal_of([] { distribution(walled_board(1000)); }), HasSubstr("`turns`"));
  EXPECT_THAT(refusal_of([] { race(game_of("empty --squares 2000 --dice 0:1e9,1:1")); }),
              HasSubstr("`games`"));
}

TEST(LargeBoards, SimulateWarnsThatGamesWillHitTheCap) {
  Warnings warnings;
  EXPECT_EQ(simulate(walled_board(200), {.games = 5, .max_turns = 1000}, warnings.context()).capped,
            5);
  EXPECT_THAT(warnings.text, HasSubstr("nearly every game will hit the cap"));
}

TEST(LargeBoards, ThreadsDoNotChangeAPosition) {
  const auto chances = [](int threads) {
    std::vector<double> all;
    for (const auto& row :
         position(scattered_board(30'000, 50, 20), {.turn = 60}, {.threads = threads}).squares)
      all.push_back(row.probability.value());
    return all;
  };
  const auto alone = chances(1);
  EXPECT_EQ(alone, chances(2));
  EXPECT_NEAR(std::reduce(alone.begin(), alone.end()), 1, 1e-12);
}

TEST(LargeBoards, EmptyStretchesAreSkippedWithoutLosingMass) {
  const auto rows =
      distribution(game_of("empty --squares 5000 --dice 1,2 --finish overshoot")).rows;
  double mean = 0;
  for (const auto& row : rows) mean += static_cast<double>(row.turn) * row.probability.value();
  EXPECT_THAT(mean, IsNear(5000 / 1.5 + 2.0 / 9, 2e-9));
}

}  // namespace
}  // namespace ladders::testing
