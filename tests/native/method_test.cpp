#include "support/method.hpp"

namespace ladders::testing {
namespace {

Game stiff_game(Random& random) {
  const Square squares = random.between(30, 300);
  Game game = random.between(0, 3) == 0
                  ? walled_board(2 * squares + 300)
                  : snake_board(squares, random.between(1, 4) / 10.0, random());
  constexpr std::array dice{"d6",    "2d6", "d3", "1:1,2:1e-9,3:1,6:1", "0:1e12,1:1,2:1,6:2",
                            "-1,1,6"};
  game.rules.dice = Dice(dice.at(random.between(0, dice.size() - 1)));
  if (game.rules.dice.can_show(6) && random.between(0, 2) == 0) game.rules.roll_again = {6};
  return game;
}

TEST(Methods, EachIsWithinItsBoundOnStiffBoards) {
  MethodTrial trial;
  for (std::uint64_t seed = 0; seed < 60 && !HasFailure(); ++seed) {
    Random random(seed);
    const PlayedBoard board{Board(stiff_game(random))};
    SCOPED_TRACE(board.game().to_toml());
    const Model model(board);
    const Flags& turns = model.chain().begins_turn;
    Work unwatched;
    SolvedChain exact_chain(model.chain(), unwatched);
    GameEquations<Rational> exact(model, exact_chain);
    trial.run([&](SystemOptions options, Work& work) {
      SolvedChain chain(model.chain(), work, options);
      GameEquations<double> found(model, chain);
      expect_all_within(found.turns_left(), exact.turns_left(), "the turns left");
      expect_all_within(found.walk().visits(), exact.walk().visits(), "a visit");
      expect_all_within(found.walk().finish_chances(), exact.walk().finish_chances(), "a chance");
      expect_within(found.variance().value, exact.variance().value, found.variance().error,
                    "the variance");
      if (found.walk().is_possible()) {
        const double mean = found.walk().mean_if_finished(turns);
        expect_within(mean, exact.walk().mean_if_finished(turns), found.walk().error(), "the mean");
      }
      return std::max(found.walk().error(), found.variance().error);
    });
  }
  EXPECT_GE(trial.answered[Method::iteration], 20);
  EXPECT_GE(trial.refused, 3) << "the boards should be stiff enough to defeat iteration";
}

}  // namespace
}  // namespace ladders::testing
