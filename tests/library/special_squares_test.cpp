#include <cmath>

#include "ladders/rules/settings/check.hpp"
#include "ladders/solving/simulation/roll_table.hpp"
#include "support/games.hpp"

namespace ladders::testing {
namespace {

bool is_brief_with_effects(const Game& game) {
  const Analysis found = analyze(game, {.only = {Part::moments}});
  return !game.effects.empty() && found.moments->mean_if_finished.value() < 40 &&
         found.finish_probability.value() > 0.2;
}

TEST(SpecialSquares, BothKernelsAgreeWithTheChain) {
  for_random_games(60, HouseRules::special, is_brief_with_effects, [](Game game, Random& random) {
    // Dice that no roll table can hold.
    if (random.between(0, 1) == 0) game.dice_on.insert_or_assign(0, Dice("1:10007,2:10009"));
    if (refusal_of([&] { show(game); }) != "(accepted)") game.dice_on.erase(0);
    constexpr double games = 20'000;
    const Simulation sample = simulate(game, {.games = 20'000, .seed = random(), .max_turns = 12});
    const auto& exact = sample.exact_cumulative;
    for (const auto& bin : sample.histogram)
      EXPECT_NEAR(bin.cumulative, exact.at(bin.turns), 2.5 / std::sqrt(games));
    for (std::size_t i = 0; sample.exact_capped && i < sample.effects.size(); ++i) {
      const double uses = sample.exact_capped->effects[i].uses.value();
      EXPECT_NEAR(static_cast<double>(sample.effects[i].count) / games, uses, 0.03 + 0.05 * uses);
    }
  });
}

TEST(SpecialSquares, OrdinaryBoardsStayOnTheTableKernel) {
  Game game = Game::built_in("classic");
  game.effects = {
      {7, "miss 1"}, {12, "back 2"}, {20, "again"}, {33, "forward 2:2, back 1:1, stay:1/2"}};
  game.dice_on.emplace(40, "d5");
  const PlayedBoard board{Board(game)};
  const Model model(board);
  EXPECT_GE(RollTable::build(model).value().rolls(), 2);
}

Game changed_by(Game game, Vary vary, const Sweep::Row& row) {
  if (vary == Vary::start) game.start = std::stoi(row.label);
  if (vary == Vary::add) game.jumps.push_back(*row.jump);
  if (vary == Vary::remove && row.jump) std::erase(game.jumps, *row.jump);
  if (row.effect) remove_effect(game, *row.effect);
  return game;
}

TEST(SpecialSquares, SweepsAgreeWithFreshSolves) {
  for_random_games(120, HouseRules::special, [](const Game& game, Random&) {
    for (const Vary vary : {Vary::remove, Vary::start, Vary::add}) {
      if (vary == Vary::add && game.squares > 12) continue;
      const Sweep found = sweep(game, {.vary = vary});
      if (vary == Vary::remove) {
        EXPECT_EQ(found.rows.size(), game.jumps.size() + game.effects.size());
      }
      for (const auto& row : found.rows) {
        const Game changed = changed_by(game, vary, row);
        if (refusal_of([&] { show(changed); }) != "(accepted)") {
          EXPECT_THAT(row.mean, IsUndefined()) << row.label;
          continue;
        }
        const Analysis fresh = analyze(changed, {.only = {Part::moments}});
        EXPECT_THAT(row.mean, IsNear(fresh.moments->mean, 1e-7)) << row.label;
        EXPECT_THAT(row.finish_probability, IsNear(fresh.finish_probability, 1e-7)) << row.label;
      }
    }
  });
}

TEST(SpecialSquares, EveryCommandTakesThem) {
  for_random_games(25, HouseRules::special, [](const Game& game, Random&) {
    EXPECT_EQ(Game::parse(game.to_toml()).to_toml(), game.to_toml());
    Rational total;
    const Position found = position(game, {.turn = 4, .fractions = true});
    for (const auto& row : found.squares) total += *row.probability.exact();
    EXPECT_EQ(total + *found.waiting.exact(), 1);
    EXPECT_EQ(*found.squares.back().probability.exact(),
              *distribution(game, {.turns = {4}, .fractions = true}).rows[0].cumulative.exact());
    EXPECT_EQ(std::ssize(spectrum(game).states), analyze(game).state_count);

    for (const PlotKind kind : {PlotKind::board, PlotKind::jumps, PlotKind::matrix})
      EXPECT_THAT(plot(game, {.kind = kind, .format = PictureFormat::svg}), Not(HasSubstr("nan")));
  });
}

TEST(SpecialSquares, ReportHasNoHoles) {
  const auto is_small = [](const Game& game) {
    return game.squares <= 8 && is_brief_with_effects(game);
  };
  for_random_games(6, HouseRules::special, is_small, [](const Game& game, Random&) {
    const std::string page = report(game, {.games = 100, .seed = 1});
    EXPECT_THAT(page, HasSubstr("The special squares"));
    EXPECT_THAT(page.substr(0, page.find("<script>")), Not(HasSubstr("undefined")));
  });
}

TEST(SpecialSquares, StartIsNoHelpToAPieceThatCannotEnter) {
  const Game game = game_of("empty --squares 3 --enter-on 6 --roll-again 6 --streak-limit 1");
  for (const auto& row : sweep(game, {.vary = Vary::start}).rows)
    EXPECT_EQ(row.finish_probability.value(), 0);
}

TEST(SpecialSquares, DesignKeepsThemAndPricesThemIn) {
  Game game{.squares = 48};
  game.effects = {{7, "miss 1"}, {12, "back 3"}, {20, "again"}, {31, "forward 2:3, repeat:1"}};
  const Design found = design(game, {.mean = 20, .ladder_count = 3, .snake_count = 3, .seed = 1});
  EXPECT_TRUE(found.reached);
  EXPECT_EQ(found.game.effects, game.effects);
  EXPECT_NEAR(analyze(found.game).moments->mean.value(), 20, 0.001);
  EXPECT_THAT(refusal_of([] { design(Game::built_in("goose"), {.mean = 20}); }),
              HasSubstr("can be held on square 31"));
}

TEST(SpecialSquares, ALoopIsNamedEvenIfADrawCanLeaveIt) {
  Game game = game_of("empty --squares 20 --jumps 3:2");
  game.effects = {{2, "go 5:1, go 3:1"}, {5, "go 6"}, {6, "go 7"}, {7, "go 8"}, {8, "go 9"}};
  EXPECT_THAT(refusal_of([&] { show(game); }), HasSubstr("go round squares 2 and 3 for ever"));
}

}  // namespace
}  // namespace ladders::testing
