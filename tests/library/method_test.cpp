// Every way of solving, forced on the same stiff boards and chains, against fractions.

#include <hwy/targets.h>

#include <map>

#include "ladders/base/work/limits.hpp"
#include "ladders/markov/chain/labelled_chain.hpp"
#include "ladders/markov/long_run/stationary.hpp"
#include "ladders/solving/analysis/solved_game.hpp"
#include "support/games.hpp"
#include "support/hard_cases.hpp"
#include "support/method.hpp"

namespace ladders::testing {
namespace {

TEST(Methods, EachIsWithinItsBoundOnStiffChains) {
  MethodTrial trial;
  for (std::uint64_t seed = 0; seed < 60 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const MarkovChain given = stiff_chain(random);
    const Chain& chain = LabelledChain::of(given).chain;
    const Classes classes(chain);
    Work unwatched;
    const auto exact = stationary_shares<Rational>(chain, classes, unwatched).value;
    trial.run([&](SystemOptions options, Work& work) {
      const auto found = stationary_shares<double>(chain, classes, work, options);
      for (State state = 0; state < chain.size(); ++state) {
        // Iteration may fall back on a bound for the absolute error.
        const double share = options.method == Method::iteration ? exact[state].to_double() : 1;
        expect_within(found.value[state], exact[state], found.error / share, "a share");
      }
      return found.error;
    });
  }
  EXPECT_GE(trial.answered[Method::iteration], 20);
  EXPECT_GE(trial.refused, 3) << "the chains should be stiff enough to defeat iteration";
}

TEST(Methods, IterationProvesEntriesFarBelowTheLargest) {
  // Only rare rolls lead on, so the chance of finishing falls by dozens of powers of ten.
  const PlayedBoard board{Board(game_of("empty --squares 24 --dice -3:1,-1:1,1:1e-3,0:1"))};
  const Model model(board);
  Flags inside = model.reach.transient;
  inside[0] = 0;
  const auto last = Vector<double>::unit(model.chain().size(), model.finish() - 1);
  Work work;
  const auto found =
      System<double>(model.chain(), inside, work, {.method = Method::iteration}).totals(last);
  EXPECT_LT(found[1], 1e-60);
  EXPECT_LT(found.error, 1e-9);
  expect_all_within(found,
                    System<Rational>(model.chain(), inside, work)
                        .totals(Vector<Rational>::unit(last.parts.size(), model.finish() - 1)),
                    "a total");
}

TEST(Methods, IterationIsWithinItsBoundOfEliminationOnLargerBoards) {
  Game sixes = scattered_board(3000, 3000);
  sixes.rules.roll_again = {6};
  for (const Game& game : {scattered_board(5000, 5000), scattered_board(10'000, 50, 3), sixes}) {
    const PlayedBoard board{Board(game)};
    Work work;
    const auto moments = [&](Method method) {
      return SolvedGame(board, work, {.method = method}).equations<double>().moments();
    };
    const Moments iterated = moments(Method::iteration);
    const Moments eliminated = moments(Method::fronts);
    EXPECT_THAT(iterated.mean, IsNear(eliminated.mean, iterated.error_bound + 1e-13));
    EXPECT_THAT(iterated.variance, IsNear(eliminated.variance, 1e-10));
    EXPECT_LE(iterated.error_bound, 1e-11);
  }
}

TEST(Methods, BlockProductsGiveTheSameDigitsOnEverySimdTarget) {
  const MarkovChain chain = grid_walk(30);
  const auto shares = [&] {
    const Chain& graph = LabelledChain::of(chain).chain;
    Work work;
    return stationary_shares<double>(graph, Classes(graph), work,
                                     {.goal = 1e-3, .method = Method::fronts})
        .value;
  };
  const auto expected = shares();
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    EXPECT_EQ(shares(), expected) << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(Methods, WeaklyLinkedClustersShareTheirMassEqually) {
  Warnings warnings;
  const ChainAnalysis found =
      analyze(linked_clusters(1499, fraction("1e-9")), {}, warnings.context());
  EXPECT_LT(found.error_bound, 1e-9);
  EXPECT_THAT(found.classes.at(0).stationary,
              ::testing::Each(IsNear(Rational(1, 2998), found.error_bound)));
  EXPECT_EQ(warnings.text, "");
}

TEST(Methods, GridIsEliminatedToTheLastDigits) {
  constexpr int side = 120;
  const ChainAnalysis found = analyze(grid_walk(side));
  const auto& shares = found.classes.at(0).stationary;
  constexpr int links = 4 * side * (side - 1);
  EXPECT_LT(found.error_bound, 1e-10);
  EXPECT_THAT(shares.front(), IsNear(Rational(2, links), found.error_bound));
  EXPECT_THAT(shares[side + 1], IsNear(Rational(4, links), found.error_bound));
}

TEST(Methods, GamesOfOneLengthHaveNoVarianceAtAll) {
  // Two routes of the same length, whose means round differently.
  const Game game = game_of(
      "empty --squares 3 --finish overshoot --jumps 1:0,2:3 --dice 3:2,1000000000:1,2:3 "
      "--roll-again 1000000000 --streak-limit 3");
  EXPECT_EQ(analyze(game).moments->stddev.value(), 0);
  const Game nearly = game_of("empty --squares 50 --finish overshoot --dice 1:1,2:1e-30");
  EXPECT_THAT(
      analyze(nearly, {.only = {Part::moments}}).moments->variance,
      IsNear(analyze(nearly, {.only = {Part::moments}, .fractions = true}).moments->variance,
             1e-10));
}

}  // namespace
}  // namespace ladders::testing
