#include <algorithm>
#include <map>
#include <utility>

#include "ladders/rules/settings/rolls.hpp"
#include "support/games.hpp"
#include "support/naive_chain.hpp"

namespace ladders::testing {
namespace {

/// Each test runs on games with house rules, and then on games with special squares too.
class RandomGames : public ::testing::TestWithParam<HouseRules> {};
INSTANTIATE_TEST_SUITE_P(RulesOfPlay, RandomGames,
                         ::testing::Values(HouseRules::any, HouseRules::special),
                         [](const auto& run) {
                           return run.param == HouseRules::any ? "HouseRules" : "SpecialSquares";
                         });

Spot spot_of(const TransitionMatrix& matrix, std::size_t state) {
  return {matrix.states[state].square, matrix.states[state].wait, matrix.states[state].jail};
}

/// By square, the figures of each jump and effect.
std::map<Square, std::pair<Number, Number>> uses_and_chances(const Analysis& found) {
  std::map<Square, std::pair<Number, Number>> figures;
  for (const auto& row : *found.jumps) figures[row.jump.from] = {row.uses, row.probability.value()};
  for (const auto& row : found.effects) figures[row.square] = {row.uses, row.probability.value()};
  return figures;
}

TEST_P(RandomGames, MatrixAgreesWithTheNaivePlayer) {
  for_random_games(300, GetParam(), [](const Game& game, Random& random) {
    const auto found = matrix(
        game, {.all_squares = random.between(0, 1) == 0, .fractions = random.between(0, 1) == 0});
    std::map<Spot, std::map<Spot, double>> rows;
    for (const auto& entry : found.entries)
      rows[spot_of(found, entry.from_state)][spot_of(found, entry.to_state)] = entry.value.value();
    for (std::size_t state = 0; state < found.states.size(); ++state) {
      const Spot spot = spot_of(found, state);
      auto expected = NaivePlayer(game).one_turn(spot).ends;
      for (const auto& [to, chance] : expected)
        EXPECT_NEAR(rows[spot][to], chance, 1e-13) << spot.square << " to " << to.square;
      for (const auto& [to, chance] : rows[spot])
        EXPECT_NEAR(expected[to], chance, 1e-13) << spot.square << " to " << to.square;
    }
  });
}

TEST_P(RandomGames, PlayAgreesWithTheNaivePlayer) {
  for_random_games(300, GetParam(), [](const Game& game, Random& random) {
    const auto played = play(game, {.seed = random(), .max_turns = 40});
    const NaivePlayer naive(game);
    std::vector<Square> path{naive.home()};
    NaivePlayer::Turn turn{path.back(), path.back()};
    for (const auto& move : played.moves) {
      EXPECT_EQ(move.turn, std::ssize(path));
      std::vector<std::string> actions;
      for (const auto& incident : move.incidents) {
        const auto* detour = std::get_if<Playthrough::Detour>(&incident);
        if (detour != nullptr && game.effects.contains(detour->from))
          actions.push_back(detour->action);
      }
      const auto ends = naive.roll(turn, {move.roll, move.is_doubles});
      const auto end = std::ranges::find(ends, actions, &NaivePlayer::Turn::actions);
      ASSERT_NE(end, ends.end());
      turn = *end;
      EXPECT_EQ(move.to, turn.square);
      if (!turn.is_over) continue;
      for (int turns = 0; turns <= turn.owed && path.size() <= 40; ++turns)
        path.push_back(turn.square);
      turn = {.square = turn.square, .began = turn.square, .jail = turn.jail};
    }
    EXPECT_EQ(played.path, path);
    EXPECT_EQ(played.finished, path.back() == game.squares);
  });
}

TEST_P(RandomGames, VisitsRollsAndUsesSatisfyTheNaivePlayersEquations) {
  const auto has_no_trap = [](const Game& game) {
    return analyze(game, {.only = {Part::moments}}).trap_squares.empty();
  };
  for_random_games(200, GetParam(), has_no_trap, [](const Game& game, Random&) {
    const Analysis found = analyze(game, {.only = {Part::moments, Part::jumps, Part::squares}});
    const NaiveChain naive(game);
    std::map<Square, double> visits;
    std::map<Square, double> uses;
    double rolls = 0;
    for (const auto& [spot, count] : naive.visits()) {
      visits[spot.square] += count;
      for (const auto& [first, each] : naive.turns.at(spot).uses) uses[first] += count * each;
      rolls += count * naive.turns.at(spot).rolls;
    }
    for (const auto& row : *found.squares)
      EXPECT_NEAR(row.visits.value(), visits[row.square], 1e-10 * (1 + rolls));
    for (const auto& [square, figures] : uses_and_chances(found))
      EXPECT_NEAR(figures.first.value(), uses[square], 1e-10 * (1 + rolls));
    EXPECT_THAT(found.moments->mean_rolls, IsNear(rolls, 1e-10));
  });
}

TEST_P(RandomGames, ChanceOfAJumpAgreesWithTheNaivePlayer) {
  const auto is_brief_with_jumps = [](const Game& game) {
    return game.jumps.size() + game.effects.size() > 0 &&
           analyze(game, {.only = {Part::moments}}).moments->mean_rolls.value() < 25;
  };
  for_random_games(40, GetParam(), is_brief_with_jumps, [](const Game& game, Random&) {
    const Analysis found = analyze(game, {.only = {Part::jumps}});
    const NaivePlayer naive(game);
    const auto [square, figures] = *uses_and_chances(found).rbegin();
    // By square, where the turn began, streak and try in jail.
    std::map<std::array<int, 4>, double> pieces{{{naive.home(), naive.home(), 0, 0}, 1}};
    double taken = 0;
    while (!pieces.empty()) {
      for (const auto& [piece, chance] : std::exchange(pieces, {})) {
        if (chance < 1e-12 || std::get<0>(piece) == game.squares) continue;
        for (const auto& [fall, share] : naive.values_for({.square = piece[0]})) {
          for (const auto& after : naive.roll(
                   {.square = piece[0], .began = piece[1], .streak = piece[2], .jail = piece[3]},
                   fall)) {
            const auto next = after.is_over
                                  ? std::array{after.square, after.square, 0, after.jail}
                                  : std::array{after.square, after.began, after.streak, 0};
            (std::ranges::count(after.jumps, square) > 0 ? taken : pieces[next]) +=
                chance * share * after.chance;
          }
        }
      }
    }
    EXPECT_NEAR(figures.second.value(), taken, 1e-7);
  });
}

TEST_P(RandomGames, ShortestGameCanBePlayed) {
  const auto has_shortest_game = [](const Game& game) {
    const Analysis found = analyze(game, {.only = {Part::shortest}});
    EXPECT_EQ(found.shortest_game->path.empty(), found.finish_probability.value() == 0);
    // Rolls alone cannot steer an effect that is drawn by chance.
    const auto is_drawn = [](const auto& entry) {
      return entry.second.find(',') != std::string::npos;
    };
    return !found.shortest_game->path.empty() && std::ranges::none_of(game.effects, is_drawn);
  };
  for_random_games(200, GetParam(), has_shortest_game, [](const Game& game, Random&) {
    const Analysis found = analyze(game, {.only = {Part::shortest}});
    const auto& rolls = found.shortest_game->rolls;
    const auto played = play(game, game.rules.cards && !rolls.empty()
                                       ? PlayOptions{.drawn = roll_names(game.rules, rolls, ",")}
                                       : PlayOptions{.rolls = rolls});
    EXPECT_TRUE(played.finished);
    EXPECT_EQ(played.moves.size(), found.shortest_game->rolls.size());
    EXPECT_EQ(played.turns, played.moves.empty() ? 0 : found.shortest_game->turns.back());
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
  EXPECT_THAT(chances("d3 + D2"), ElementsAre("2:1/6", "3:1/3", "4:1/3", "5:1/6"));
  EXPECT_THAT(chances("d2-d2+1"), ElementsAre("0:1/4", "1:1/2", "2:1/4"));
  EXPECT_EQ(Dice(" 1d6 + 1").text(), "d6+1");
  for (const char* bad : {"d6+", "+d6", "d6+x", "60d6+60d6", "d9000+d9000", "d6+1e9"})
    EXPECT_NE(refusal_of([&] { chances(bad); }), "(accepted)") << bad;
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
