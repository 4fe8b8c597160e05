// Games and walks far too long to follow turn by turn.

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

/// The same game with a face of 0 that has this weight against 1 for all the others.
Game slowed(Game game, const Rational& weight) {
  std::string dice = "0:" + weight.to_string();
  for (const auto& face : game.rules.dice.faces())
    dice += fmt::format(",{}:{}", face.value, face.probability.to_string());
  game.rules.dice = Dice(dice);
  return game;
}

bool is_short_and_can_end(const Game& game) {
  const double mean = analyze(game, {.only = {Part::moments}}).moments->mean_if_finished.value();
  return mean > 0 && mean < 15;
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

TEST(LongGames, ShapeIsThatOfTheWholeDistribution) {
  for_random_games(50, HouseRules::any, is_short_and_can_end,
                   [](const Game& given, Random& random) {
                     const Game game = slowed(given, Rational(random.between(200, 2000), 7));
                     const Analysis found = analyze(game, {.only = {Part::moments, Part::shape}});
                     const auto rows = distribution(game).rows;
                     double peak = 0;
                     for (const auto& row : rows) peak = std::max(peak, row.probability.value());
                     EXPECT_THAT(rows.at(*found.shape->mode).probability, IsNear(peak, 1e-12));
                     auto quantiles = found.shape->quantiles;
                     quantiles.push_back({0.5, found.shape->median});
                     for (const auto& [share, turns] : quantiles) {
                       if (!turns) {
                         EXPECT_LE(found.finish_probability.value(), share + 1e-12);
                         continue;
                       }
                       EXPECT_GE(rows.at(*turns).cumulative.value(), share - 1e-11);
                       EXPECT_LE(1 - rows.at(*turns).at_least.value(), share + 1e-11);
                     }
                   });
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

TEST(LongGames, LeapsLandWhereStepsDo) {
  int leaps = 0;
  for_random_games(150, HouseRules::any, [&](const Game& given, Random& random) {
    const PlayedBoard board{Board(slowed(given, random.between(0, 1) * random.between(1, 60)))};
    const Model model(board);
    Work work;
    SolvedChain solved(model.chain(), work);
    Evolution<double> stepped(solved, model.start, {model.finish()});
    Evolution<double> leapt(solved, model.start, {model.finish()});
    const int turn = random.between(6000, 9000);
    while (stepped.turn() < turn) stepped.advance();
    leapt.walk_to(turn, infinity);
    leaps += leapt.leaping_error() > 0 ? 1 : 0;
    const double bound = leapt.leaping_error() + 2 * stepped.stepping_error();
    EXPECT_THAT(leapt.finished(), IsNear(stepped.finished(), bound));
    for (State state = 0; state < model.finish(); ++state)
      EXPECT_NEAR(leapt.at(state), stepped.at(state), bound * stepped.at(state) + 1e-280);
  });
  EXPECT_GE(leaps, 50);
}

TEST(LongGames, FarTurnsOfLargeBoards) {
  const auto chance = [](const Game& game, std::int64_t turn, Square square) {
    return position(game, {.turn = turn}).squares[square].probability.value();
  };
  constexpr std::int64_t last_turn = 1'000'000'000'000'000'000;
  EXPECT_EQ(chance(game_of("empty --squares 5000 --dice d1 --jumps 3:1"), last_turn, 2), 1);
  // A ring of squares 1 to 4000.
  EXPECT_THAT(chance(game_of("empty --squares 5000 --dice d1 --jumps 4001:1"), last_turn - 7, 3993),
              IsNear(1, 1e-12));
  EXPECT_EQ(chance(scattered_board(3000, 50), 1'000'000'000, 3000), 1);
  // So long a game finishes at the steady rate of one in its mean.
  const double mean = analyze(walled_board(3000), {.only = {Part::moments}}).moments->mean.value();
  EXPECT_THAT(chance(walled_board(3000), last_turn, 3000), IsNear(1e18 / mean, 1e-9));
  const auto power = matrix(scattered_board(3000, 50), {.power = 1'000'000'000, .rows = {0}});
  ASSERT_EQ(power.entries.size(), 1U);
  EXPECT_THAT(power.entries[0].value, IsNear(1, 1e-12));
}

TEST(LongGames, LargeChainSettlesToItsStationaryDistribution) {
  constexpr std::size_t prime = 10'007;
  std::vector<MarkovChain::Entry> entries;
  for (std::size_t i = 0; i < 2 * prime; ++i) {
    // Each step crosses to the other half, so the period is 2.
    for (const std::size_t j : {i + 1, 37 * i + 5, 101 * i + 11})
      entries.push_back({i, (i < prime ? prime : 0) + j % prime, Rational(1, 3)});
  }
  const ChainAnalysis found = analyze(MarkovChain(2 * prime, entries), {.steps = 1'000'000'001});
  EXPECT_LT(found.error_bound, 1e-10);
  EXPECT_EQ(found.from->after_steps[5].value(), 0);
  EXPECT_THAT(found.from->after_steps[prime + 5], IsNear(Rational(1, prime), found.error_bound));
}

TEST(LongGames, LongPowerSaysAtOnceHowLongItMayTake) {
  Warnings warnings;
  Context context = warnings.context();
  context.progress = [&](std::string_view, double) { return warnings.text.empty(); };
  EXPECT_THROW(matrix(game_of("empty --squares 5000 --dice -1,1"), {.power = 10'000'000}, context),
               Cancelled);
  EXPECT_THAT(warnings.text, HasSubstr("this may take about"));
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

TEST(LongRaces, MedianPastTheLastTurnIsLeftOutAndSaysSo) {
  Warnings warnings;
  const Race found = race(walled_board(1000), {}, warnings.context());
  EXPECT_THAT(found.total_turns.mean, IsNear(3.21603588678726e65, found.error_bound));
  EXPECT_FALSE(found.rounds.median.has_value());
  EXPECT_THAT(warnings.text, HasSubstr("the median is past 1e+18 turns"));
}

TEST(LongRaces, MedianTooCloseForDoublesIsDecidedExactly) {
  const auto median = [](const std::string& dice) {
    return race(game_of("empty --squares 2 --finish overshoot --dice " + dice), {.players = 1})
        .rounds.median;
  };
  EXPECT_EQ(median("1:100000000000000000001,2:100000000000000000000"), 2);
  EXPECT_EQ(median("1:1,2:1"), 1);
}

TEST(DecayRate, ByIterationIsThatOfTheExactSpectrum) {
  const auto has_decay = [](const Game& game) { return spectrum(game).decay_rate.has_value(); };
  for_random_games(150, HouseRules::any, has_decay, [](const Game& game, Random&) {
    const auto exact = spectrum(game, {.digits = 30}).decay_rate;
    const PlayedBoard board{Board(game)};
    const Model model(board);
    Warnings warnings;
    Work work(warnings.context());
    const auto found =
        decay_rate_by_iteration(model.chain(), Classes(model.chain()), model.start, 12, work);
    ASSERT_EQ(warnings.text, "");
    EXPECT_THAT(found.value().value(), IsNear(exact->value(), 1e-11));
  });
}

TEST(DecayRate, OfALargeBoardIsThatOfItsFarTurns) {
  for (const Game& game : {scattered_board(1000, 50), scattered_board(1000, 1000)}) {
    const Spectrum found = spectrum(game);
    EXPECT_FALSE(found.complete);
    EXPECT_EQ(found.decay_rate.value().text().size(), 17U);
    // By then the games that are left are some 1e-250 of all.
    const auto turn = std::llround(-575 / std::log(found.decay_rate->value().to_double()));
    const auto rows = distribution(game, {.turns = {turn, turn + 1}}).rows;
    EXPECT_THAT(found.decay_rate->value(),
                IsNear(rows[1].at_least.value() / rows[0].at_least.value(), 1e-12));
  }
}

}  // namespace
}  // namespace ladders::testing
