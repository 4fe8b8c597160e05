// One solved game serves every part of a command.

#include <gmock/gmock.h>

#include "ladders/base/work/counters.hpp"
#include "ladders/front/api/on_solved_game.hpp"
#include "ladders/ladders.hpp"
#include "support/command_line.hpp"
#include "support/games.hpp"

namespace ladders::testing {
namespace {

/// The chains that `call` builds, and the systems that it sets up.
template <class Call>
std::pair<std::int64_t, std::int64_t> chains_and_systems(const Call& call) {
  const std::int64_t chains = counters::game_chains_built;
  const std::int64_t systems = counters::systems_set_up;
  call();
  return {counters::game_chains_built - chains, counters::systems_set_up - systems};
}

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

TEST(SolvedGame, AChartWithASampleSolvesOnce) {
  const Game game = game_of("classic");
  const PlotOptions options{.kind = PlotKind::length, .format = PictureFormat::svg, .games = 100};
  EXPECT_THAT(chains_and_systems([&] { plot(game, options); }), ::testing::Pair(1, 1));
}

TEST(SolvedGame, APartThatWasRefusedIsGivenForALargerBudget) {
  const PlayedBoard board{Board(game_of("classic"))};
  Work work;
  SolvedGame solved(board, work);
  const std::vector parts{Part::shape, Part::jumps};
  EXPECT_EQ(analyze(solved, {.parts = parts, .budget = 1}).skipped, parts);
  const Analysis full = analyze(solved, {.parts = parts});
  EXPECT_THAT(full.skipped, ::testing::IsEmpty());
  EXPECT_EQ(full.shape.value().median, 32);
}

}  // namespace
}  // namespace ladders::testing
