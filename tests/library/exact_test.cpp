#include <algorithm>

#include "ladders/base/numbers/scalar.hpp"
#include "support/exact.hpp"
#include "support/games.hpp"

namespace ladders::testing {
namespace {

TEST(Exact, DoublesAgreeWithFractionsWithinTheBound) {
  for_random_games(250, HouseRules::any, [](const Game& game, Random&) {
    const std::vector parts{Part::moments, Part::jumps, Part::squares};
    const Analysis approximate = analyze(game, {.only = parts});
    const Analysis exact = analyze(game, {.only = parts, .fractions = true});
    EXPECT_THAT(approximate.finish_probability, IsNear(exact.finish_probability, 1e-12));
    if (exact.finish_probability.value() == 0) {
      EXPECT_THAT(approximate.moments->mean_if_finished, IsUndefined());
    } else {
      EXPECT_THAT(approximate.moments->mean_if_finished,
                  IsNear(exact.moments->mean_if_finished, 1e-12));
    }
    if (exact.trap_squares.empty()) {
      expect_within_bound(*approximate.moments, *exact.moments);
      EXPECT_NEAR(approximate.moments->variance.value(), exact.moments->variance.value(),
                  1e-11 * exact.moments->variance.value() + 1e-25);
    }
    for (std::size_t i = 0; i < game.jumps.size(); ++i) {
      EXPECT_THAT(approximate.jumps->at(i).uses, IsNear(exact.jumps->at(i).uses, 1e-12));
      EXPECT_THAT(approximate.jumps->at(i).probability.value(),
                  IsNear(exact.jumps->at(i).probability.value(), 1e-12));
    }
    for (std::size_t i = 0; i < exact.squares->size(); ++i)
      EXPECT_THAT(approximate.squares->at(i).remaining,
                  IsNear(exact.squares->at(i).remaining, 1e-12));
  });
}

TEST(Exact, DistributionGivesTheMomentsAndTheShape) {
  const auto finishes_soon = [](const Game& game) {
    return analyze(game, {.only = {Part::moments}}).moments->mean_if_finished.value() < 60;
  };
  for_random_games(150, HouseRules::any, finishes_soon, [](const Game& game, Random&) {
    const Analysis found = analyze(game, {.only = {Part::moments, Part::shape}});
    const auto rows = distribution(game).rows;
    const double finishes = found.finish_probability.value();
    double mean = 0;
    double square = 0;
    double peak = 0;
    for (const auto& row : rows) {
      mean += static_cast<double>(row.turn) * row.probability.value() / finishes;
      square += static_cast<double>(row.turn * row.turn) * row.probability.value();
      peak = std::max(peak, row.probability.value());
      EXPECT_NEAR(row.cumulative.value() + row.at_least.value(), 1 + row.probability.value(),
                  1e-12);
    }
    EXPECT_THAT(rows.back().cumulative, IsNear(finishes, 1.001e-9));
    EXPECT_THAT(mean, IsNear(found.moments->mean_if_finished, 1e-6));
    if (finishes == 1) {
      EXPECT_NEAR(square - mean * mean, found.moments->variance.value(), 1e-4 * (1 + square));
    }
    EXPECT_EQ(found.shape->min, std::ranges::find_if(rows, [](const auto& row) {
                                  return row.probability.value() > 0;
                                })->turn);
    EXPECT_THAT(rows.at(*found.shape->mode).probability, IsNear(peak, 1e-12));
    if (const auto median = found.shape->median) {
      EXPECT_GE(rows.at(*median).cumulative.value(), 0.5 - 1e-12);
      EXPECT_LE(1 - rows.at(*median).at_least.value(), 0.5 + 1e-12);
    } else {
      EXPECT_LE(finishes, 0.5 + 1e-12);
    }
  });
}

TEST(Exact, PositionIsARowOfThePower) {
  for_random_games(100, HouseRules::any, [](const Game& game, Random& random) {
    const int turn = random.between(0, 20);
    const Position exact = position(game, {.turn = turn, .fractions = true});
    const Position approximate = position(game, {.turn = turn});
    const auto power = matrix(game, {.power = turn, .fractions = true});
    Rational total;
    for (const auto& entry : power.entries) {
      if (entry.from_state != power.start_state) continue;
      const auto chance = [&](const Position& found) {
        return power.states[entry.to_state].square < 0
                   ? found.waiting
                   : found.squares[power.states[entry.to_state].square].probability;
      };
      EXPECT_EQ(*chance(exact).exact(), *entry.value.exact());
      EXPECT_THAT(chance(approximate), IsNear(entry.value, 1e-12));
      total += *entry.value.exact();
    }
    EXPECT_EQ(total, 1);
  });
}

TEST(Exact, TiesAreDecidedExactlyEvenInDoubles) {
  const auto shape = [](const std::string& dice) {
    return *analyze(game_of("empty --squares 2 --finish overshoot --dice " + dice)).shape;
  };
  EXPECT_EQ(shape("1:1,2:1").median, 1);
  EXPECT_EQ(shape("1:1,2:1").mode, 1);
  const Shape barely = shape("1:100000000000000000001,2:100000000000000000000");
  EXPECT_EQ(barely.median, 2);
  EXPECT_EQ(barely.mode, 2);
  EXPECT_EQ(barely.max, 2);
}

TEST(Exact, FarTurnsAnswerWithoutStepping) {
  EXPECT_EQ(position(game_of("classic"), {.turn = 1'000'000'000}).squares[100].probability.value(),
            1);
  EXPECT_THAT(
      position(game_of("classic --dice 2d6"), {.turn = 1'000'000'000}).squares[100].probability,
      IsNear(0.6390667261822665, 1e-13));
  EXPECT_EQ(
      *position(game_of("empty --finish overshoot"), {.turn = 1'000'000'000, .fractions = true})
           .squares[100]
           .probability.exact(),
      1);
  // A game this long is exponential, so 1/e of games outlast the mean.
  EXPECT_THAT(distribution(walled_board(200), {.turns = {3'060'718'224'569}}).rows[0].at_least,
              IsNear(std::exp(-1), 1e-9));
}

TEST(Exact, TinyTailsKeepTheirDigits) {
  const auto row = [](bool fractions) {
    return distribution(game_of("classic"), {.turns = {2000}, .fractions = fractions}).rows[0];
  };
  EXPECT_LT(row(false).at_least.value(), 1e-35);
  EXPECT_THAT(row(false).at_least, IsNear(row(true).at_least, 1e-11));
}

TEST(Exact, SolverSurvivesWeightsThatItsFirstPrimeDivides) {
  const Game game = game_of("empty --squares 1 --dice 0:1125899906842596,1:1");
  EXPECT_EQ(*analyze(game, {.only = {Part::moments}, .fractions = true}).moments->mean.exact(),
            1125899906842597);
}

TEST(Exact, RationalsParseAndRoundCorrectly) {
  EXPECT_EQ(fraction("-1.25e-1"), Rational(-1, 8));
  EXPECT_EQ(fraction(".5/3"), Rational(1, 6));
  EXPECT_EQ(Rational(5, 6).to_double(), 5.0 / 6);
  for (const char* text : {"", "1/0", "1e", "--1", "1e999999", "0x1", "nan"})
    EXPECT_FALSE(Rational::parse(text)) << text;
  EXPECT_NEAR((to_wide(fraction("3e4000")) * to_wide(fraction("1e-3990")) + Wide(1)).to_double(),
              3e10 + 1, 1e-4);
}

}  // namespace
}  // namespace ladders::testing
