#include <numeric>
#include "support/hard_cases.hpp"

namespace ladders::testing {
namespace {

TEST(LargeBoards, ChancesOfJumpsWithBonusRollsAgreeWithFractions) {
  for (const double share : {0.03, 0.1, 0.3}) {
    Game game = snake_board(220, share, 1);
    game.rules = game_of("empty --dice 2d6 --roll-again 6").rules;
    const Analysis found = analyze(game, {.only = {Part::jumps}});
    const Analysis exact = analyze(game, {.only = {Part::jumps}, .fractions = true});
    for (std::size_t i = 0; i < game.jumps.size(); ++i) {
      EXPECT_THAT(found.jumps->at(i).uses, IsNear(exact.jumps->at(i).uses, found.error_bound));
      EXPECT_THAT(found.jumps->at(i).probability.value(),
                  IsNear(exact.jumps->at(i).probability.value(), found.error_bound));
    }
  }
}

}  // namespace
}  // namespace ladders::testing
