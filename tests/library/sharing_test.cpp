// One solved game serves every part of a command.

#include <gmock/gmock.h>

#include "ladders/base/work/counters.hpp"
#include "ladders/front/api/on_solved_game.hpp"
#include "ladders/ladders.hpp"
#include "support/command_line.hpp"
#include "support/games.hpp"
#include "support/sharing.hpp"

namespace ladders::testing {
namespace {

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
