#include <algorithm>
#include <map>
#include <utility>

#include "support/games.hpp"
#include "support/naive_player.hpp"

namespace ladders::testing {
namespace {

TEST(RulesOfPlay, MatrixAgreesWithTheNaivePlayer) {
  for_random_games(300, HouseRules::any, [](const Game& game, Random& random) {
    const auto found = matrix(
        game, {.all_squares = random.between(0, 1) == 0, .fractions = random.between(0, 1) == 0});
    std::map<Square, std::map<Square, double>> rows;
    for (const auto& entry : found.entries)
      rows[found.states[entry.from_state]][found.states[entry.to_state]] =
          entry.probability.value();
    for (const Square square : found.states) {
      auto expected = NaivePlayer(game).one_turn(square).ends;
      for (const auto& [to, chance] : expected)
        EXPECT_NEAR(rows[square][to], chance, 1e-13) << square << " to " << to;
      for (const auto& [to, chance] : rows[square])
        EXPECT_NEAR(expected[to], chance, 1e-13) << square << " to " << to;
    }
  });
}

TEST(RulesOfPlay, PlayAgreesWithTheNaivePlayer) {
  for_random_games(300, HouseRules::any, [](const Game& game, Random& random) {
    const auto played = play(game, {.seed = random(), .max_turns = 40});
    const NaivePlayer naive(game);
    std::vector<Square> path{naive.home()};
    NaivePlayer::Turn turn{path.back(), path.back()};
    for (const auto& move : played.moves) {
      EXPECT_EQ(move.turn, std::ssize(path));
      turn = naive.roll(turn, move.roll);
      EXPECT_EQ(move.to, turn.square);
      if (!turn.is_over) continue;
      path.push_back(turn.square);
      turn = {turn.square, turn.square};
    }
    EXPECT_EQ(played.path, path);
    EXPECT_EQ(played.finished, path.back() == game.squares);
  });
}

TEST(RulesOfPlay, VisitsRollsAndUsesSatisfyTheNaivePlayersEquations) {
  const auto has_no_trap = [](const Game& game) {
    return analyze(game, {.only = {Part::moments}}).trap_squares.empty();
  };
  for_random_games(200, HouseRules::any, has_no_trap, [](const Game& game, Random&) {
    const Analysis found = analyze(game, {.only = {Part::moments, Part::jumps, Part::squares}});
    const NaivePlayer naive(game);
    std::map<Square, double> arrivals{{naive.home(), 1}};
    std::map<Square, double> uses;
    double rolls = 0;
    for (const auto& row : *found.squares) {
      const auto outlook = naive.one_turn(row.square);
      for (const auto& [to, chance] : outlook.ends) arrivals[to] += row.visits.value() * chance;
      for (const auto& [first, count] : outlook.uses) uses[first] += row.visits.value() * count;
      rolls += row.visits.value() * outlook.rolls;
    }
    for (const auto& row : *found.squares)
      EXPECT_NEAR(row.square == game.squares ? 1 : row.visits.value(), arrivals[row.square],
                  1e-10 * (1 + rolls));
    for (const auto& row : *found.jumps)
      EXPECT_NEAR(row.uses.value(), uses[row.jump.from], 1e-10 * (1 + rolls));
    EXPECT_THAT(found.moments->mean_rolls, IsNear(rolls, 1e-10));
  });
}

TEST(RulesOfPlay, ChanceOfAJumpAgreesWithTheNaivePlayer) {
  const auto is_brief_with_jumps = [](const Game& game) {
    return !game.jumps.empty() &&
           analyze(game, {.only = {Part::moments}}).moments->mean_rolls.value() < 25;
  };
  for_random_games(40, HouseRules::any, is_brief_with_jumps, [](const Game& game, Random&) {
    const Analysis found = analyze(game, {.only = {Part::jumps}});
    const NaivePlayer naive(game);
    const auto& jump = found.jumps->back();
    std::map<std::tuple<Square, Square, int>, double> pieces{{{naive.home(), naive.home(), 0}, 1}};
    double taken = 0;
    while (!pieces.empty()) {
      for (const auto& [piece, chance] : std::exchange(pieces, {})) {
        if (chance < 1e-12 || std::get<0>(piece) == game.squares) continue;
        for (const auto& face : game.rules.dice.faces()) {
          const auto after =
              naive.roll({std::get<0>(piece), std::get<1>(piece), std::get<2>(piece)}, face.value);
          const auto next = after.is_over ? std::tuple(after.square, after.square, 0)
                                          : std::tuple(after.square, after.began, after.streak);
          (std::ranges::count(after.jumps, jump.jump.from) > 0 ? taken : pieces[next]) +=
              chance * face.probability.to_double();
        }
      }
    }
    EXPECT_NEAR(jump.probability.value(), taken, 1e-7);
  });
}

TEST(RulesOfPlay, ShortestGameCanBePlayed) {
  const auto has_shortest_game = [](const Game& game) {
    const Analysis found = analyze(game, {.only = {Part::shortest}});
    EXPECT_EQ(found.shortest_game->path.empty(), found.finish_probability.value() == 0);
    return !found.shortest_game->path.empty();
  };
  for_random_games(200, HouseRules::any, has_shortest_game, [](const Game& game, Random&) {
    const Analysis found = analyze(game, {.only = {Part::shortest}});
    const auto played = play(game, {.rolls = found.shortest_game->rolls});
    EXPECT_TRUE(played.finished);
    EXPECT_EQ(played.moves.size(), found.shortest_game->rolls.size());
  });
}

TEST(RulesOfPlay, DiceAreReadExactly) {
  const auto chances = [](std::string_view text) {
    std::vector<std::string> all;
    const Dice dice(text);
    for (const auto& face : dice.faces())
      all.push_back(std::to_string(face.value) + ":" + face.probability.to_string());
    return all;
  };
  EXPECT_THAT(chances("2D2"), ElementsAre("2:1/4", "3:1/2", "4:1/4"));
  EXPECT_THAT(chances("[1, 2, 2, -3]"), ElementsAre("-3:1/4", "1:1/4", "2:1/2"));
  EXPECT_THAT(chances("{1: 1/2, 2: 0.1, 3: 0.4, 4: 0}"), ElementsAre("1:1/2", "2:1/10", "3:2/5"));
  EXPECT_EQ(Dice("d1000").faces().size(), 1000U);
}

TEST(RulesOfPlay, ChainedJumpsWarnOnceUnlessTheRuleIsGiven) {
  Warnings warnings;
  simulate(game_of("empty --jumps 3:11,11:17,17:2"), {.games = 10}, warnings.context());
  EXPECT_THAT(warnings.text, HasSubstr("from 3 to 11 ends where the jump from 11 to 17"));
  EXPECT_EQ(std::ranges::count(warnings.text, '\n'), 1);
  Warnings none;
  analyze(game_of("empty --jumps 3:11,11:17 --chain-jumps"), {}, none.context());
  EXPECT_EQ(none.text, "");
}

TEST(RulesOfPlay, AtIsAQuestionAndNotAStart) {
  const Game game = game_of("classic --roll-again 6 --streak-limit 2 --streak-penalty restart");
  EXPECT_THAT(play(game, {.at = 52, .rolls = {{6, 6}}}).path, ElementsAre(52, 0));
  EXPECT_THAT(play(game, {.at = 1, .rolls = {{1}}}).path, ElementsAre(1, 2));
}

}  // namespace
}  // namespace ladders::testing
