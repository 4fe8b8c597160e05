#include "support/sharing.hpp"

namespace ladders::testing {
namespace {

TEST(SolvedGame, AReportBuildsAndFactorsItsGameOnce) {
  const auto of_report = [](const std::string& options) {
    const Game game = game_of(options);
    return chains_and_systems([&] { report(game, {.games = 100, .seed = 1}); });
  };
  using ::testing::Pair;
  EXPECT_THAT(of_report("empty"), Pair(1, 1));
  // Its quantiles, frames and races all leap along a geometric tail.
  EXPECT_THAT(of_report("empty --squares 30 --dice -1:2,1:1"), Pair(1, 1));
  // The rolls within a turn have equations of their own.
  EXPECT_THAT(of_report("empty --roll-again 6"), Pair(1, 2));
  // Taking each jump away is priced on one further chain, which has a state for every square.
  EXPECT_THAT(of_report("classic"), Pair(2, 2));
}

}  // namespace
}  // namespace ladders::testing
