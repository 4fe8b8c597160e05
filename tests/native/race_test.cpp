#include "support/race.hpp"
#include "ladders/base/numbers/scalar.hpp"

namespace ladders::testing {
namespace {

TEST(Races, DoublesAreWithinTheirBoundOfFractions) {
  const auto is_small = [](const Game& game) { return game.squares <= 8 && is_brief(game); };
  for_random_games(40, HouseRules::any, is_small, [](const Game& game, Random&) {
    const Race approximate = race(game);
    const Race exact = race(game, {.fractions = true});
    const double bound = approximate.error_bound + 2 * roundoff;
    for (int seat = 0; seat < 2; ++seat)
      EXPECT_NEAR(approximate.win[seat].value(), exact.win[seat].value(), bound);
    EXPECT_EQ(*exact.win[0].exact() + *exact.win[1].exact(), *exact.finish_probability.exact());
    EXPECT_THAT(approximate.rounds.mean, IsNear(exact.rounds.mean, bound));
    EXPECT_THAT(approximate.total_turns.mean, IsNear(exact.total_turns.mean, bound));
    EXPECT_THAT(approximate.total_turns.stddev, IsNear(exact.total_turns.stddev, 1e-9));
    EXPECT_THAT(approximate.mean_total_rolls, IsNear(exact.mean_total_rolls, bound));
    EXPECT_EQ(approximate.total_turns.median, exact.total_turns.median);
    for (std::size_t i = 0; i < 4; ++i) {
      EXPECT_EQ(approximate.total_turns.quantiles.at(i).turns,
                exact.total_turns.quantiles.at(i).turns);
    }
  });
}

}  // namespace
}  // namespace ladders::testing
