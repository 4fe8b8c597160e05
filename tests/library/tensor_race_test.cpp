#include "ladders/solving/race/tensor_race.hpp"

#include <hwy/targets.h>

#include <sstream>

#include "ladders/rules/race/endless_turns.hpp"
#include "ladders/solving/race/joint_race.hpp"
#include "support/games.hpp"

namespace ladders::testing {
namespace {

Race by_tensor_alone(const Game& game, const std::vector<Square>& seats) {
  Work work;
  const PlayedBoard board{Board(game)};
  SolvedGame solved(board, seats, work);
  return solve_tensor_race(solved, seats, {}, {});
}

Race by_joint_chain(const Game& game, const std::vector<Square>& seats, bool fractions) {
  Work work;
  const PlayedBoard board{Board(game)};
  return solve_joint_race(Model(board, seats), seats, fractions, true, work);
}

void expect_same_figures(const Race& found, const Race& wanted) {
  const double bound = found.error_bound + wanted.error_bound + 2 * roundoff;
  for (int seat = 0; seat < wanted.players; ++seat)
    EXPECT_NEAR(found.win[seat].value(), wanted.win[seat].value(), bound);
  EXPECT_NEAR(found.finish_probability.value(), wanted.finish_probability.value(), bound);
  EXPECT_THAT(found.rounds.mean, IsNear(wanted.rounds.mean, bound));
  EXPECT_THAT(found.total_turns.mean, IsNear(wanted.total_turns.mean, bound));
  EXPECT_THAT(found.mean_total_rolls, IsNear(wanted.mean_total_rolls, bound));
  if (wanted.finish_probability.value() == 0) return;
  EXPECT_THAT(found.total_turns.mean_if_finished,
              IsNear(wanted.total_turns.mean_if_finished, bound));
  if (wanted.total_turns.stddev.value() > 0.01) {
    EXPECT_THAT(found.total_turns.stddev, IsNear(wanted.total_turns.stddev, 1e-8));
    EXPECT_THAT(found.rounds.stddev.value(),
                ::testing::DoubleNear(wanted.rounds.stddev.value(), 1e-6));
  }
  const std::size_t rows = std::min(found.distribution.size(), wanted.distribution.size());
  EXPECT_GE(found.distribution.back().cumulative.value(),
            (1 - 2e-9) * wanted.finish_probability.value());
  for (std::size_t row = 0; row < rows; ++row)
    EXPECT_NEAR(found.distribution[row].cumulative.value(),
                wanted.distribution[row].cumulative.value(), bound + 1e-13);
}

bool suits_four_pieces(const Game& game) {
  if (game.squares > 9 || game.start == game.squares) return false;
  const Analysis alone = analyze(game, {.only = {Part::moments}});
  Game sent_back = game;
  sent_back.rules.occupied = Occupied::back;
  return alone.moments->mean_if_finished.value() < 12 &&
         refusal_of([&] { refuse_endless_turns_in_race(PlayedBoard(Board(sent_back)), 4); }) ==
             "(accepted)";
}

TEST(TensorRaces, AgreeWithTheJointChainUnderEveryRule) {
  int draws = 0;
  int tight_bounds = 0;
  const auto check = [&](Game game, Random& random) {
    game.rules.occupied = static_cast<Occupied>(random.between(game.effects.empty() ? 1 : 0, 3));
    std::vector<Square> seats(random.between(2, game.squares <= 5 ? 4 : 3), Board(game).home());
    if (random.between(0, 1) == 0) {
      for (Square& seat : seats) seat = random.between(0, game.squares - 1);
    }
    SCOPED_TRACE(::testing::PrintToString(std::pair(static_cast<int>(game.rules.occupied), seats)));
    const Race found = by_tensor_alone(game, seats);
    expect_same_figures(found, by_joint_chain(game, seats, false));
    draws += std::isinf(found.rounds.mean.value()) ? 1 : 0;
    tight_bounds += found.error_bound <= 1e-10 ? 1 : 0;
  };
  for_random_games(100, HouseRules::any, suits_four_pieces, check);
  for_random_games(200, HouseRules::special, suits_four_pieces, check);
  EXPECT_GE(draws, 10);
  EXPECT_GE(tight_bounds, 295);
}

TEST(TensorRaces, HaveTheQuantilesOfFractions) {
  for (const char* words : {"empty --squares 12 --jumps 11:2,4:9 --bump --roll-again 6",
                            "empty --squares 9 --dice 2d3 --occupied back"}) {
    const Race found = by_tensor_alone(game_of(words), {0, 0});
    const Race exact = by_joint_chain(game_of(words), {0, 0}, true);
    expect_same_figures(found, exact);
    EXPECT_EQ(found.total_turns.median, exact.total_turns.median);
    ASSERT_EQ(found.total_turns.quantiles.size(), 4);
    for (std::size_t i = 0; i < 4; ++i) {
      EXPECT_EQ(found.total_turns.quantiles[i].turns, exact.total_turns.quantiles[i].turns);
      EXPECT_EQ(found.rounds.quantiles[i].turns, exact.rounds.quantiles[i].turns);
    }
  }
}

TEST(TensorRaces, BoundAPeriodicRace) {
  // Every move is 1 modulo 3, so the positions come round every third round.
  const Game game = game_of("empty --squares 9 --dice=-2,1 --jumps 1:4,2:5 --occupied swap");
  const Race found = by_tensor_alone(game, {3, 5});
  EXPECT_LE(found.error_bound, 1e-10);
  expect_same_figures(found, by_joint_chain(game, {3, 5}, true));
}

TEST(TensorRaces, LeaveAnExactTieToFractions) {
  Warnings warnings;
  const Race found = race(game_of("empty --squares 2 --dice d2 --bump"), {}, warnings.context());
  EXPECT_EQ(found.total_turns.median, 1);
  EXPECT_THAT(warnings.text, IsEmpty());
}

TEST(TensorRaces, GiveThePublishedChancesOfThreeGeese) {
  const Race found = race(game_of("goose"), {.players = 3});
  EXPECT_LE(found.error_bound, 1e-10);
  const std::array wanted{0.345959804736, 0.332899409371, 0.321140785893};
  for (std::size_t seat = 0; seat < wanted.size(); ++seat)
    EXPECT_NEAR(found.win[seat].value(), wanted.at(seat), found.error_bound + 1e-12);
}

TEST(TensorRaces, AreTheSameOnAnyThreadsAndInstructions) {
  const auto solve = [](int threads) {
    std::ostringstream out;
    const Game game = game_of("empty --squares 42 --jumps 40:4,34:22,9:30 --bump --roll-again 6");
    write(out, race(game, {.players = 3}, {.threads = threads}), Format::json);
    return out.str();
  };
  const std::string wanted = solve(1);
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    EXPECT_EQ(solve(2), wanted) << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(TensorRaces, CanBeCancelled) {
  const Context stops{.progress = [](std::string_view, double) { return false; }};
  EXPECT_THROW(race(game_of("goose"), {.players = 4}, stops), Cancelled);
}

}  // namespace
}  // namespace ladders::testing
