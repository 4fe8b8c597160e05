#include <algorithm>
#include <cmath>
#include <set>

#include "support/games.hpp"

namespace ladders::testing {
namespace {

Moments moments_of(const Game& game) { return *analyze(game, {.only = {Part::moments}}).moments; }

void expect_added_jumps_match_fresh_solves(const Game& game, std::size_t stride) {
  const auto rows = sweep(game, {.vary = Vary::add}).rows;
  for (std::size_t i = 0; i < rows.size(); i += stride) {
    Game changed = game;
    changed.jumps.push_back(*rows[i].jump);
    const Moments fresh = moments_of(changed);
    EXPECT_THAT(rows[i].mean, IsNear(fresh.mean, 1e-9)) << rows[i].label;
    EXPECT_THAT(rows[i].stddev, IsNear(fresh.stddev, 1e-7)) << rows[i].label;
  }
}

TEST(Sweeps, UpdatesAgreeWithFreshSolves) {
  for_random_games(120, HouseRules::any, [](const Game& game, Random&) {
    expect_added_jumps_match_fresh_solves(game, 3);
  });
  expect_added_jumps_match_fresh_solves(walled_board(100), 37);
}

void expect_rows_match_fresh_solves(const Game& game, Vary vary, std::size_t stride) {
  const auto rows = sweep(game, {.vary = vary}).rows;
  EXPECT_EQ(rows.size(), vary == Vary::start ? game.squares : game.jumps.size());
  for (std::size_t i = 0; i < rows.size(); i += stride) {
    SCOPED_TRACE(rows[i].label);
    Game changed = game;
    if (vary == Vary::start) changed.start = std::stoi(rows[i].label);
    if (vary == Vary::remove) std::erase(changed.jumps, *rows[i].jump);
    const Analysis fresh = analyze(changed, {.only = {Part::moments}});
    EXPECT_THAT(rows[i].finish_probability, IsNear(fresh.finish_probability, 1e-9));
    EXPECT_THAT(rows[i].mean, IsNear(fresh.moments->mean, 1e-9));
    EXPECT_THAT(rows[i].stddev, IsNear(fresh.moments->stddev, 1e-7));
  }
}

TEST(Sweeps, StartsAndRemovalsAgreeWithFreshSolves) {
  for (const Vary vary : {Vary::start, Vary::remove}) {
    for_random_games(200, HouseRules::any, [&](const Game& game, Random&) {
      expect_rows_match_fresh_solves(game, vary, 1);
    });
    expect_rows_match_fresh_solves(walled_board(200), vary, 7);
    Game large = scattered_board(1500, 50);
    expect_rows_match_fresh_solves(large, vary, 97);
    large.rules =
        game_of("empty --roll-again 6 --streak-limit 3 --streak-penalty undo --enter-on 1,6").rules;
    expect_rows_match_fresh_solves(large, vary, 97);
  }
}

TEST(Sweeps, EveryStartIsExactInFractions) {
  const auto rows = sweep(game_of("classic"), {.vary = Vary::start, .fractions = true}).rows;
  const auto row = std::ranges::find(rows, "28", &Sweep::Row::label);
  const Moments fresh = *analyze(game_of("classic --start 28"), {.fractions = true}).moments;
  EXPECT_EQ(*row->mean.exact(), *fresh.mean.exact());
  EXPECT_EQ(row->stddev.value(), fresh.stddev.value());
}

TEST(Sweeps, EndlessChangeIsARow) {
  const auto rows =
      sweep(game_of("empty --squares 20 --jumps 10:1,11:1,12:1,13:1,14:1"), {.vary = Vary::add})
          .rows;
  EXPECT_EQ(rows.back().finish_probability.value(), 0);
  EXPECT_TRUE(std::isinf(rows.back().mean.value()));
  EXPECT_EQ(sweep(game_of("classic --enter-on 6"), {.vary = Vary::dice})
                .rows.back()
                .finish_probability.value(),
            0);
}

TEST(Sweeps, FractionsGiveExactChanges) {
  const Sweep found = sweep(game_of("classic"), {.vary = Vary::finish, .fractions = true});
  EXPECT_EQ(found.rows[1].label, "exact");
  EXPECT_EQ(*found.rows[1].change.exact(), 0);
  EXPECT_EQ(*found.rows[0].change.exact(),
            *found.rows[0].mean.exact() - *found.baseline.mean.exact());
}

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
                                .ladder_count = 6,
                                .snake_count = 5,
                                .tolerance = 0.05,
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
                              .ladder_count = 8,
                              .snake_count = 8,
                              .tolerance = 0.05,
                              .seed = 5,
                              .seconds = 500};
  const Design found = design(Game(), request, {.threads = 1});
  EXPECT_NEAR(found.stddev.value(), 12, 0.05);
  EXPECT_EQ(found.game.jumps, design(Game(), request, {.threads = 2}).game.jumps);
}

TEST(Designs, FindsTheBestSingleJump) {
  const Game game = game_of("empty --squares 20");
  const auto rows = sweep(game, {.vary = Vary::add}).rows;
  EXPECT_THAT(
      design(game, {.minimize = Statistic::mean, .ladder_count = 1, .snake_count = 0, .seed = 1})
          .mean,
      IsNear(rows.front().mean, 1e-9));
  EXPECT_THAT(
      design(game, {.maximize = Statistic::mean, .ladder_count = 0, .snake_count = 1, .seed = 1})
          .mean,
      IsNear(rows.back().mean, 1e-9));
}

TEST(Designs, FillsACrowdedBoard) {
  const DesignOptions request{
      .mean = 9, .ladder_count = 5, .snake_count = 5, .tolerance = 100, .max_span = 1, .seed = 1};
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

}  // namespace
}  // namespace ladders::testing
