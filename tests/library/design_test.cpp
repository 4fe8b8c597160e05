#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/rules/board/marks.hpp"
#include "ladders/rules/settings/grid.hpp"
#include "support/design.hpp"
#include "support/games.hpp"

namespace ladders::testing {
namespace {

void expect_meets_constraints(const Design& found, const Game& given,
                              const DesignOptions& request) {
  SCOPED_TRACE(found.game.to_toml());
  const auto& jumps = found.game.jumps;
  EXPECT_EQ(std::ranges::count_if(jumps, &Jump::is_ladder), request.ladder_count);
  EXPECT_EQ(std::ssize(jumps), *request.ladder_count + *request.snake_count);
  std::set<Square> used;
  std::size_t kept = 0;
  for (const Jump jump : jumps) {
    used.insert({jump.from, jump.to});
    if (std::ranges::count(request.keep, jump.from) > 0) {
      kept += std::ranges::count(given.jumps, jump);
    } else {
      EXPECT_GE(std::abs(jump.to - jump.from), request.min_span);
      EXPECT_LE(std::abs(jump.to - jump.from), request.max_span.value_or(given.squares));
    }
  }
  EXPECT_EQ(used.size(), 2 * jumps.size());
  EXPECT_EQ(kept, request.keep.size());
  EXPECT_TRUE(std::isfinite(found.mean.value()));
  EXPECT_EQ(found.mean.value(), moments_of(found.game).mean.value());
}

TEST(Designs, BoardsMeetTheirTargetsAndConstraintsUnderAnyRules) {
  for (const char* words :
       {"classic", "classic --dice 2d6", "classic --roll-again 6 --streak-limit 3 --enter-on 1,6",
        "classic --roll-again 6 --streak-limit 3 --streak-penalty undo"}) {
    const Game game = game_of(words);
    const DesignOptions request{.mean = 25,
                                .tolerance = 0.05,
                                .ladder_count = 6,
                                .snake_count = 5,
                                .keep = {1, 87},
                                .min_span = 5,
                                .max_span = 40,
                                .seed = 1,
                                .seconds = 500};
    const Design found = design(game, request);
    EXPECT_TRUE(found.reached) << words;
    EXPECT_NEAR(found.mean.value(), 25, 0.05);
    expect_meets_constraints(found, game, request);
  }
}

TEST(Designs, SeedGivesOneBoardOnAnyThreads) {
  const DesignOptions request{.mean = 25,
                              .stddev = 12,
                              .tolerance = 0.05,
                              .ladder_count = 8,
                              .snake_count = 8,
                              .seed = 5,
                              .seconds = 500};
  const Design found = design(Game(), request, {.threads = 1});
  EXPECT_NEAR(found.stddev.value(), 12, 0.05);
  EXPECT_EQ(found.game.jumps, design(Game(), request, {.threads = 2}).game.jumps);
}

TEST(Designs, FindsTheBestSingleJump) {
  const Game game = game_of("empty --squares 20");
  const auto rows = sweep(game, {.vary = Vary::add}).rows;
  const auto mean_of = [&](DesignOptions request) {
    request.seed = 1;
    request.layout = JumpLayout::any;
    return design(game, request).mean;
  };
  EXPECT_THAT(mean_of({.minimize = Statistic::mean, .ladder_count = 1, .snake_count = 0}),
              IsNear(rows.front().mean, 1e-9));
  EXPECT_THAT(mean_of({.maximize = Statistic::mean, .ladder_count = 0, .snake_count = 1}),
              IsNear(rows.back().mean, 1e-9));
}

TEST(Designs, FillsACrowdedBoard) {
  const DesignOptions request{.mean = 9,
                              .tolerance = 100,
                              .ladder_count = 5,
                              .snake_count = 5,
                              .max_span = 1,
                              .layout = JumpLayout::any,
                              .seed = 1};
  expect_meets_constraints(design(game_of("empty --squares 20"), request),
                           game_of("empty --squares 20"), request);
}

TEST(Designs, CancellingGivesTheBestBoardAndSaysItMissed) {
  Warnings warnings;
  Context context = warnings.context();
  context.progress = [](std::string_view, double) { return false; };
  const DesignOptions request{
      .mean = 1000, .ladder_count = 2, .snake_count = 1, .seed = 1, .seconds = 1e6};
  const Design found = design(Game(), request, context);
  EXPECT_FALSE(found.reached);
  EXPECT_THAT(warnings.text, HasSubstr("missed"));
  expect_meets_constraints(found, Game(), request);
}

/// Walks along the jumps in small steps, which is not how the search measures them.
void expect_tidy(const Design& found) {
  SCOPED_TRACE(found.game.to_toml());
  const Grid grid(found.game);
  const auto& jumps = found.game.jumps;
  const std::vector<Arrow> arrows = arrows_of(Board(found.game));
  std::set<std::pair<Square, Square>> crossing;
  std::array<int, 4> ends_in_quarter{};
  for (const Jump jump : jumps) {
    const Segment line = grid.line_of(jump);
    EXPECT_GE(std::atan2(line.bounds().height, line.bounds().width), std::numbers::pi / 6);
    for (const Point end : {line.from, line.to})
      ++ends_in_quarter.at((2 * end.x + 1 >= grid.columns ? 1 : 0) +
                           (2 * end.y + 1 >= grid.rows ? 2 : 0));
    std::vector<Square> others;
    for (const auto& [square, caption] : found.game.captions) others.push_back(square);
    for (const auto& [square, effect] : found.game.effects) others.push_back(square);
    for (const Jump other : jumps) {
      if (other != jump) others.insert(others.end(), {other.from, other.to});
    }
    double nearest = infinity;
    for (int step = 0; step <= 200; ++step) {
      const Point point = line.at(step / 200.0);
      for (const Square square : others)
        nearest = std::min(nearest, distance(point, grid.place_of(square)));
      for (const auto [from, to] : arrows) {
        if (grid.line_of({from, to}).distance_to(point) < 0.1) crossing.emplace(from, jump.from);
      }
      for (const Jump other : jumps) {
        if (other.from < jump.from && grid.line_of(other).distance_to(point) < 0.1)
          crossing.emplace(other.from, jump.from);
      }
    }
    EXPECT_GE(nearest, 0.6);
  }
  EXPECT_TRUE(found.is_tidy);
  EXPECT_EQ(found.crossings, crossing.size());
  EXPECT_LE(4 * crossing.size(), jumps.size() + arrows.size());
  EXPECT_GE(std::ranges::min(ends_in_quarter), std::max<int>(std::ssize(jumps) / 5, 1));
}

TEST(TidyDesigns, OfEverySizeAreSteepClearAndSpread) {
  for (const Square squares : {30, 36, 47, 48, 50, 64, 80, 100}) {
    for (const std::uint64_t seed : {1, 2, 3}) {
      Warnings warnings;
      const double mean = 0.4 * squares;
      const Design found =
          patiently({.squares = squares}, {.mean = mean, .seed = seed}, warnings.context());
      EXPECT_NEAR(moments_of(found.game).mean.value(), mean, 0.001);
      EXPECT_THAT(warnings.text, IsEmpty());
      expect_tidy(found);
    }
  }
  expect_tidy(patiently(game_of("classic"), {.mean = 25}));
}

TEST(TidyDesigns, KeepTheGameAndStayClearOfItsMarks) {
  Game game{.name = "Dragons", .squares = 48};
  game.effects = {{7, "miss 1"}, {21, "back 3"}};
  game.captions = {{7, "Swamp"}, {35, "Cave"}};
  game.rules.roll_again = {6};
  const Design found = patiently(game, {.mean = 20});
  expect_tidy(found);
  EXPECT_NEAR(moments_of(found.game).mean.value(), 20, 0.001);
  game.jumps = found.game.jumps;
  game.columns = 8;
  EXPECT_EQ(found.game.to_toml(), game.to_toml());
}

TEST(TidyDesigns, ColumnsFillTheRectangleUnlessGiven) {
  for (const auto& [squares, columns] :
       {std::pair{48, 8}, {30, 6}, {50, 10}, {63, 9}, {100, 10}, {47, 8}, {1, 1}, {2, 2}})
    EXPECT_EQ(with_filling_columns({.squares = squares}).columns, columns) << squares;
  const Design found = patiently({.squares = 48, .columns = 6}, {.mean = 20});
  EXPECT_EQ(found.game.columns, 6);
  expect_tidy(found);
}

TEST(TidyDesigns, RelaxAfterSoManyBoardsAndSaySo) {
  // Only long ladders from the first few squares make a game this short.
  const Game game{.squares = 30};
  DesignOptions request{.mean = 5, .tolerance = 0.1, .ladder_count = 5, .snake_count = 0};
  Warnings warnings;
  const Design found = patiently(game, request, warnings.context());
  EXPECT_TRUE(found.reached);
  EXPECT_FALSE(found.is_tidy);
  EXPECT_THAT(warnings.text, HasSubstr("no tidy board that was tried met the goal"));
  EXPECT_EQ(patiently(game, request, {.threads = 1}).game.jumps, found.game.jumps);

  request.layout = JumpLayout::tidy;
  request.seconds = 0.3;
  const Design forced = design(game, request);
  EXPECT_FALSE(forced.reached);
  expect_tidy(forced);
}

TEST(TidyDesigns, SayWhatElseSpoilsThem) {
  const auto warnings_of = [](const Game& game, const DesignOptions& request) {
    Warnings warnings;
    EXPECT_FALSE(patiently(game, request, warnings.context()).is_tidy);
    return warnings.text;
  };
  EXPECT_THAT(warnings_of(game_of("classic"), {.mean = 30, .keep = {56}}), HasSubstr("keep"));
  DesignOptions crowded{
      .mean = 9, .tolerance = 100, .ladder_count = 5, .snake_count = 4, .max_span = 2};
  EXPECT_THAT(warnings_of({.squares = 20}, crowded), HasSubstr("not found to fit"));
  crowded.layout = JumpLayout::any;
  EXPECT_THAT(warnings_of({.squares = 20}, crowded), IsEmpty());
  crowded.layout = JumpLayout::tidy;
  EXPECT_THAT(refusal_of([&] { design({.squares = 20}, crowded); }), HasSubstr("no tidy way"));
}

TEST(TableDesigns, MinutesAreTheTurnsOfAllPlayers) {
  for (const char* words :
       {"empty --squares 48", "empty --squares 40 --roll-again 6 --enter-on 1,6"}) {
    const Design found = patiently(game_of(words), {.minutes = 3, .turn_seconds = 6, .players = 4});
    EXPECT_TRUE(found.reached);
    EXPECT_NEAR(race(found.game, {.players = 4}).total_turns.mean.value(), 10 * found.minutes(),
                1e-9);
    EXPECT_NEAR(found.minutes(), 3, 0.06);
    EXPECT_EQ(found.request.tolerance, 0.6);
  }
}

TEST(TableDesigns, AQuantileHoldsAloneAndInARace) {
  const Game game{.squares = 48};
  const Design alone = patiently(game, {.mean = 20, .quantile = {{0.9, 33}}});
  EXPECT_TRUE(alone.reached);
  EXPECT_GE(*alone.share_over, 0.9);
  EXPECT_THAT(distribution(alone.game, {.turns = {33}}).rows[0].cumulative,
              IsNear(*alone.share_over, 1e-12));

  // By turn 50 the first two seats have had 17 turns, and the third 16.
  const Design three = patiently(game, {.quantile = {{0.75, 50}},
                                        .maximize = Statistic::mean,
                                        .players = 3,
                                        .ladder_count = 1,
                                        .snake_count = 1,
                                        .layout = JumpLayout::any});
  const auto rows = distribution(three.game, {.turns = {17, 18}}).rows;
  EXPECT_NEAR(1 - rows[0].at_least.value() * std::pow(rows[1].at_least.value(), 2),
              *three.share_over, 1e-12);
  EXPECT_GE(*three.share_over, 0.75);
  EXPECT_LT(*three.share_over, 0.77);
}

TEST(TableDesigns, ATargetGoesWithMakingSomethingElseLeastOrGreatest) {
  const Game game{.squares = 30};
  const Design even = patiently(
      game, {.mean = 15, .minimize = Statistic::stddev, .ladder_count = 3, .snake_count = 3});
  const Design wild = patiently(
      game, {.mean = 15, .maximize = Statistic::stddev, .ladder_count = 3, .snake_count = 3});
  for (const Design& found : {even, wild}) {
    EXPECT_NEAR(moments_of(found.game).mean.value(), 15, 0.001);
    expect_tidy(found);
  }
  for (const std::uint64_t seed : {1, 2, 3}) {
    const double usual =
        patiently(game, {.mean = 15, .ladder_count = 3, .snake_count = 3, .seed = seed})
            .stddev.value();
    EXPECT_LT(even.stddev.value(), usual);
    EXPECT_GT(wild.stddev.value(), usual);
  }
}

TEST(TableDesigns, PiecesThatMeetAreSolvedAsTheyPlay) {
  for (const char* words : {"empty --squares 30 --bump", "empty --squares 30 --effects 9:hold"}) {
    const Design found = patiently(game_of(words), {.mean = 24, .tolerance = 0.02, .players = 2});
    EXPECT_TRUE(found.reached);
    EXPECT_FALSE(found.sample);
    EXPECT_NEAR(race(found.game).total_turns.mean.value(), 24, 0.02);
  }
  EXPECT_THAT(refusal_of([] { design(game_of("goose"), {.mean = 40, .players = 2}); }),
              HasSubstr("players = 3"));
}

TEST(TableDesigns, ARaceTooLargeToSolveIsPlayedAndItsToleranceStated) {
  Warnings warnings;
  const Design found = patiently(game_of("empty --squares 30 --occupied swap"),
                                 {.mean = 40, .players = 6}, warnings.context());
  EXPECT_TRUE(found.reached);
  EXPECT_EQ(found.sample->games, 1'000'000);
  EXPECT_THAT(warnings.text, HasSubstr("is 0.2 turns"));
  const Race played = race(found.game, {.players = 6, .games = 500'000, .seed = 99});
  EXPECT_NEAR(played.total_turns.mean.value(), 40, found.request.tolerance.value());
}

TEST(TableDesigns, AToleranceThatIsGivenIsKeptOrRefused) {
  const Game game = game_of("empty --squares 30 --occupied swap");
  const Design found = patiently(game, {.mean = 40, .tolerance = 0.15, .players = 7});
  EXPECT_TRUE(found.reached);
  EXPECT_EQ(found.request.tolerance, 0.15);
  EXPECT_THAT(refusal_of([&] { patiently(game, {.mean = 40, .tolerance = 0.001, .players = 7}); }),
              HasSubstr("tolerance = 0.2"));
}

TEST(TableDesigns, ASolveThatOutlastsTheSecondsIsGivenUpForASample) {
  const Design found =
      design(game_of("classic --bump"),
             {.mean = 70, .tolerance = 0.001, .players = 4, .seed = 1, .seconds = 1e-9});
  EXPECT_FALSE(found.reached);
  EXPECT_TRUE(found.sample);
  EXPECT_EQ(found.request.tolerance, 0.001);
}

}  // namespace
}  // namespace ladders::testing
