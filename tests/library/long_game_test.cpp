// Games and walks far too long to follow turn by turn.

#include "support/long_game.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/markov/evolution/evolution.hpp"
#include "ladders/markov/quantiles/ball_powers.hpp"
#include "ladders/markov/quantiles/refiner.hpp"
#include "ladders/markov/spectrum/decay.hpp"
#include "ladders/rules/settings/check.hpp"
#include "ladders/solving/analysis/solved_game.hpp"
#include "support/hard_cases.hpp"

namespace ladders::testing {
namespace {

/// The same game with a face of 0 that has this weight against 1 for all the others.
Game slowed(Game game, const Rational& weight) {
  std::string dice = "0:" + weight.to_string();
  for (const auto& face : game.rules.dice.faces())
    dice += fmt::format(",{}:{}", face.value, face.probability.to_string());
  // Those dice show no doubles.
  if (!change_dice(game, Dice(dice))) game.rules.enter_moves = false;
  return game;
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
