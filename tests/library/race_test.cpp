#include <algorithm>
#include <cmath>

#include "ladders/base/numbers/scalar.hpp"
#include "support/games.hpp"
#include "support/race.hpp"

namespace ladders::testing {
namespace {

TEST(Races, PlayedRacesAgreeWithSolvedOnes) {
  int means_checked = 0;
  for_random_games(100, HouseRules::any, is_brief, [&](const Game& game, Random& random) {
    RaceOptions options{.players = random.between(1, game.squares <= 10 ? 3 : 2)};
    for (int seat = random.between(0, 1) * *options.players; seat > 0; --seat)
      options.at.push_back(random.between(0, game.squares - 1));
    const Race solved = race(game, options);
    constexpr int games = 3000;
    options.games = games;
    options.seed = random();
    options.max_rounds = solved.distribution.back().round + 1;
    const Race played = race(game, options);
    for (int seat = 0; seat < solved.players; ++seat) {
      const double win = solved.win[seat].value();
      EXPECT_NEAR(played.win[seat].value(), win,
                  5 * std::sqrt(std::abs(win * (1 - win)) / games) + 1e-3);
    }
    if (solved.finish_probability.value() < 1) return;
    ++means_checked;
    EXPECT_NEAR(played.rounds.mean.value(), solved.rounds.mean.value(),
                5 * solved.rounds.stddev.value() / std::sqrt(games) + 1e-9);
    EXPECT_NEAR(played.total_turns.mean.value(), solved.total_turns.mean.value(),
                5 * solved.total_turns.stddev.value() / std::sqrt(games) + 1e-9);
  });
  EXPECT_GE(means_checked, 50);
}

TEST(Races, NobodyFinishesIfEveryPieceIsStranded) {
  const Race found = race(game_of("classic --dice 2d6"), {.players = 3});
  EXPECT_THAT(found.finish_probability, IsNear(1 - std::pow(1 - 0.6390667261822665, 3), 1e-12));
  EXPECT_EQ(found.rounds.mean.value(), infinity);
  EXPECT_GT(race(game_of("classic --dice 2d6"), {.games = 1000, .seed = 1}).sample->stuck, 80);
}

TEST(Races, PiecesThatBumpEachOtherForEverAreStuck) {
  const Game game = game_of("empty --squares 9 --dice d1 --bump");
  EXPECT_EQ(race(game).finish_probability.value(), 0);
  EXPECT_EQ(race(game, {.games = 100}).sample->stuck, 100);
}

TEST(Races, AHundredPlayersFavourTheEarlySeats) {
  const Race found = race(game_of("classic"), {.players = 100});
  double total = 0;
  for (const Number& win : found.win) total += win.value();
  EXPECT_NEAR(total, 1, found.error_bound);
  EXPECT_TRUE(std::ranges::is_sorted(found.win, std::greater{}, &Number::value));
}

TEST(Races, TooLargeARaceOffersAnotherWay) {
  EXPECT_THAT(refusal_of([] { race(game_of("classic --bump"), {.players = 5}); }),
              ::testing::AllOf(HasSubstr("95.1 GB"), HasSubstr("`games = 1e6`")));
  EXPECT_THAT(refusal_of([] { race(game_of("classic --bump"), {.fractions = true}); }),
              HasSubstr("leave out `fractions`"));
}

}  // namespace
}  // namespace ladders::testing
