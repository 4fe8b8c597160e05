#include "support/race.hpp"

namespace ladders::testing {
namespace {

TEST(Duels, AreTheSameSolvedPlayedAndInFractions) {
  int draws = 0;
  const auto is_small = [](const Game& game) { return game.squares <= 6 && can_be_raced(game); };
  const auto check = [&](Game game, Random& random) {
    game.strategies = {Strategy::best, static_cast<Strategy>(random.between(0, 3))};
    if (random.between(0, 1) == 0) std::ranges::reverse(game.strategies);
    if (!can_be_raced(game)) game.strategies.clear();
    RaceOptions options{
        .at = {random.between(0, game.squares - 1), random.between(0, game.squares - 1)}};
    SCOPED_TRACE(::testing::PrintToString(std::pair(options.at, game.strategies)));
    const Race solved = race(game, options);
    options.fractions = true;
    const Race exact = race(game, options);
    EXPECT_LE(solved.error_bound, 1e-10);
    EXPECT_EQ(solved.plays_for, exact.plays_for);
    const Race played = race(game, {.at = options.at, .games = 2000, .seed = 1});
    for (const int seat : {0, 1}) {
      EXPECT_NEAR(solved.win[seat].value(), exact.win[seat].value(), solved.error_bound);
      EXPECT_NEAR(played.win[seat].value(), exact.win[seat].value(), 0.05);
    }
    EXPECT_THAT(solved.mean_total_rolls, IsNear(exact.mean_total_rolls, 1e-10));
    EXPECT_EQ(played.sample->capped, 0);
    draws += played.sample->stuck > 0 ? 1 : 0;
  };
  for_random_games(160, HouseRules::choices, is_small, check);
  for_random_games(20, HouseRules::luck, is_small, check);
  EXPECT_GE(draws, 5);
}

}  // namespace
}  // namespace ladders::testing
