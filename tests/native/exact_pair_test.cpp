#include "ladders/solving/race/joint_race.hpp"
#include "support/games.hpp"

namespace ladders::testing {
namespace {

/// A fraction, or the word for a figure that has none.
std::string exactly(const Number& number) {
  return number.exact() != nullptr ? number.exact()->to_string() : std::to_string(number.value());
}

std::vector<std::string> exact_figures(const Race& race) {
  std::vector<std::string> figures;
  for (const Number& figure :
       {race.win.at(0), race.win.at(1), race.finish_probability, race.rounds.mean,
        race.rounds.mean_if_finished, race.total_turns.mean, race.total_turns.mean_if_finished,
        race.mean_total_rolls, race.total_turns.stddev, race.rounds.stddev})
    figures.push_back(exactly(figure));
  for (const auto& quantile : race.total_turns.quantiles)
    figures.push_back(std::to_string(quantile.turns.value_or(-1)));
  return figures;
}

TEST(ExactPairs, EqualTheJointChain) {
  const auto is_small = [](const Game& game) {
    return game.squares <= 7 && game.start < game.squares && !pieces_interact(Board(game)) &&
           analyze(game, {.only = {Part::moments}}).moments->mean_if_finished.value() < 12;
  };
  int draws = 0;
  const auto check = [&](const Game& game, Random& random) {
    const std::vector seats{random.between(0, game.squares - 1),
                            random.between(0, game.squares - 1)};
    Work work;
    const PlayedBoard board{Board(game)};
    const Race wanted = solve_joint_race(Model(board, seats), seats, true, true, work);
    const Race found = race(game, {.at = seats, .fractions = true});
    EXPECT_EQ(exact_figures(found), exact_figures(wanted)) << seats[0] << ", " << seats[1];
    for (std::size_t row = 0; row < std::min(found.distribution.size(), wanted.distribution.size());
         ++row)
      EXPECT_EQ(exactly(found.distribution[row].cumulative),
                exactly(wanted.distribution[row].cumulative));
    draws += std::isinf(found.rounds.mean.value()) ? 1 : 0;
  };
  for_random_games(200, HouseRules::any, is_small, check);
  for_random_games(100, HouseRules::special, is_small, check);
  EXPECT_GE(draws, 3);
}

TEST(ExactPairs, SolveTheClassicBoard) {
  const Race exact = race(game_of("classic"), {.fractions = true});
  const Race approximate = race(game_of("classic"));
  EXPECT_EQ(*exact.win[0].exact() + *exact.win[1].exact(), 1);
  EXPECT_NEAR(exact.win[0].value(), approximate.win[0].value(), approximate.error_bound);
  EXPECT_THAT(approximate.rounds.mean, IsNear(exact.rounds.mean, approximate.error_bound));
  // The second seat misses its turn in the last round just when the first wins.
  EXPECT_EQ(*exact.total_turns.mean.exact(),
            2 * *exact.rounds.mean.exact() - *exact.win[0].exact());
}

TEST(ExactPairs, AreRefusedPastTheirLimits) {
  const auto refusal = [](const char* words) {
    return refusal_of([&] { race(game_of(words), {.fractions = true}); });
  };
  EXPECT_THAT(refusal("empty --squares 5000"), HasSubstr("raced exactly up to 400"));
  EXPECT_THAT(refusal("classic --dice 1:1e20,2:1,3:1"), HasSubstr("the limit is 200,000"));
}

}  // namespace
}  // namespace ladders::testing
