#include <algorithm>
#include <cmath>

#include "support/games.hpp"

namespace ladders::testing {
namespace {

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

TEST(Sweeps, TheJumpsFromOneSquareAreThoseOfFreshSolves) {
  // A snake ends on 6, so a jump from there is chained to it.
  for (const Square first : {79, 6}) {
    const Game game = game_of("classic");
    const Sweep swept = sweep(game, {.vary = Vary::add, .first = first});
    EXPECT_EQ(swept.rows.size(), 80U);
    for (const Sweep::Row& row : swept.rows) {
      Game changed = game;
      changed.jumps.push_back(*row.jump);
      EXPECT_EQ(row.jump->from, first);
      EXPECT_THAT(row.mean, IsNear(moments_of(changed).mean, 1e-9));
    }
  }
  EXPECT_THAT(refusal_of([] { sweep(game_of("classic"), {.vary = Vary::add, .first = 80}); }),
              HasSubstr("no new jump can begin"));
}

TEST(Sweeps, TheJumpsToOneSquareAreThoseOfFreshSolves) {
  // A ladder begins on 80, so a jump to there is chained to it.
  for (const auto& [last, count] : {std::pair{81, 79U}, {80, 80U}, {0, 80U}}) {
    const Game game = game_of("classic");
    const Sweep swept = sweep(game, {.vary = Vary::add, .last = last});
    EXPECT_EQ(swept.rows.size(), count);
    for (const Sweep::Row& row : swept.rows) {
      Game changed = game;
      changed.jumps.push_back(*row.jump);
      EXPECT_EQ(row.jump->to, last);
      EXPECT_THAT(row.mean, IsNear(moments_of(changed).mean, 1e-9));
    }
  }
  EXPECT_THAT(refusal_of([] { sweep(game_of("classic"), {.vary = Vary::add, .last = 101}); }),
              HasSubstr("the jumps end"));
}

}  // namespace
}  // namespace ladders::testing
