#include "support/long_game.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/markov/evolution/evolution.hpp"
#include "ladders/markov/quantiles/ball_powers.hpp"
#include "ladders/markov/quantiles/refiner.hpp"
#include "ladders/markov/spectrum/decay.hpp"
#include "ladders/solving/analysis/solved_game.hpp"
#include "support/hard_cases.hpp"

namespace ladders::testing {
namespace {

Shape shape_of(const Game& game, bool fractions = false) {
  Warnings warnings;
  const Analysis found =
      analyze(game, {.only = {Part::shape}, .fractions = fractions}, warnings.context());
  EXPECT_EQ(warnings.text, "");
  return found.shape.value();
}

TEST(LongGames, GeometricQuantilesAreExact) {
  // The first n with (1 - p)^n at most 1 - q.
  const Shape shape = shape_of(game_of("empty --squares 1 --dice 1:1,0:999999999"));
  EXPECT_EQ(shape.mode, 1);
  EXPECT_EQ(shape.median, 693'147'181);
  EXPECT_EQ(shape.quantiles.back().turns, 4'605'170'184);
  EXPECT_EQ(shape_of(game_of("empty --squares 1 --dice 1:1,0:1000"), true).median, 694);
  EXPECT_EQ(shape_of(game_of("empty --squares 1 --dice 1:1,0:9999999999999999")).median,
            6'931'471'805'599'453);
}

TEST(LongGames, TailThatIsNeverGeometricIsSquared) {
  // The negative binomial's mode is 1 + (r - 1) / p, rounded down.
  EXPECT_EQ(shape_of(game_of("empty --squares 4 --dice 1:1,0:999999999.5")).mode, 3'000'000'002);
  const Game game = game_of("empty --squares 3 --dice 1:1,0:10000000.3");
  const std::int64_t median = *shape_of(game).median;
  const auto rows = distribution(game, {.turns = {median - 1, median}}).rows;
  EXPECT_LT(rows[0].cumulative.value(), 0.5);
  EXPECT_GE(rows[1].cumulative.value(), 0.5);
}

TEST(LongGames, TieThatCannotBeProvenIsWarnedOf) {
  Warnings warnings;
  const Shape shape =
      *analyze(game_of("empty --squares 2 --dice 1:1,0:999999999"), {}, warnings.context()).shape;
  EXPECT_EQ(shape.mode, 1'000'000'000);
  EXPECT_THAT(warnings.text, HasSubstr("from 1,000,000,000 to 1,000,000,001 turns"));
}

TEST(LongGames, WallsHaveAnEarlyModeAndAnExponentialTail) {
  const Shape shape = shape_of(walled_board(200));
  EXPECT_LT(shape.mode, 1000);
  EXPECT_THAT(static_cast<double>(*shape.median), IsNear(3060718224569.017 * std::log(2), 1e-10));
}

TEST(LongGames, SquaringAloneFindsWhatSteppingDoes) {
  for_random_games(80, HouseRules::any, is_short_and_can_end, [](const Game& game, Random&) {
    const Analysis found = analyze(game, {.only = {Part::moments, Part::shape}});
    const PlayedBoard board{Board(game)};
    const Model model(board);
    Work work;
    const auto live = states_in(both(model.reach.live(), model.chain().begins_turn));
    const TurnRange mode =
        BallPowers::of(model.chain(), live, model.reach.goal, work)->mode(model.start);
    EXPECT_TRUE(mode.first <= found.shape->mode && found.shape->mode <= mode.last);
    EXPECT_TRUE(mode.is_bounded());
    SolvedChain solved(model.chain(), work);
    const TurnRange median = QuantileRefiner(solved, model.reach, {model.start}, 1e10)
                                 .quantile(Rational(1, 2), {}, 1000);
    const std::int64_t expected = found.shape->median.value_or(TurnRange::beyond);
    EXPECT_TRUE(median.first <= expected && expected <= median.last);
  });
}

TEST(LongRaces, GeometricRaceHasItsClosedForm) {
  Warnings warnings;
  const Race found =
      race(game_of("empty --squares 1 --dice 1:1,0:999999999"), {}, warnings.context());
  EXPECT_THAT(found.win[0], IsNear(Rational(1'000'000'000, 1'999'999'999), found.error_bound));
  EXPECT_THAT(found.total_turns.mean, IsNear(1e9, found.error_bound));
  EXPECT_THAT(found.total_turns.stddev, IsNear(std::sqrt(1e18 - 1e9), 1e-11));
  EXPECT_EQ(found.total_turns.median, 693'147'181);
  EXPECT_TRUE(found.distribution_is_cut);
  EXPECT_THAT(warnings.text, HasSubstr("too long to list"));
  const Race exact = race(game_of("empty --squares 1 --dice 1:1,0:1000"), {.fractions = true});
  EXPECT_EQ(*exact.win[0].exact(), Rational(1001, 2001));
  EXPECT_EQ(exact.total_turns.median, 694);
}

TEST(LongRaces, AgreeWithFractionsHoweverLong) {
  const auto expect_agreement = [](const Game& game, RaceOptions options) {
    const Race found = race(game, options);
    options.fractions = true;
    const Race exact = race(game, options);
    EXPECT_LT(found.error_bound, 1e-7);
    for (int seat = 0; seat < found.players; ++seat)
      EXPECT_NEAR(found.win[seat].value(), exact.win[seat].value(), found.error_bound);
    EXPECT_THAT(found.rounds.mean, IsNear(exact.rounds.mean, found.error_bound));
    EXPECT_THAT(found.total_turns.stddev, IsNear(exact.total_turns.stddev, 1e-8));
    EXPECT_EQ(found.total_turns.median, exact.total_turns.median);
    EXPECT_TRUE(found.total_turns.median.has_value());
  };
  expect_agreement(game_of("empty --squares 3 --dice 3:1,1:1e-9"), {.at = {2, 0}});
  expect_agreement(game_of("empty --squares 4 --dice 1:1e-6,0:1 --bump"), {});
  expect_agreement(game_of("empty --squares 4 --dice 1:1e-6,0:1"), {});
  // Tails that are geometric: at one rate, at two, and beside a trap.
  expect_agreement(game_of("empty --squares 4 --jumps 2:0 --dice 1:1,3:1e-7"), {.players = 3});
  expect_agreement(game_of("empty --squares 5 --dice 0:1,1:1e-7,2:3e-7,5:1e-8"), {.at = {4, 4}});
  expect_agreement(game_of("empty --squares 3 --jumps 1:0 --dice 1:1,2:1e-7,3:2e-7"),
                   {.at = {0, 2}});
  expect_agreement(game_of("empty --squares 3 --dice 0:1,2:1e-8,3:2e-8"), {.players = 3});
}

}  // namespace
}  // namespace ladders::testing
