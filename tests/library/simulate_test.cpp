#include <hwy/targets.h>

#include <cmath>
#include <map>
#include <sstream>
#include <utility>

#include "ladders/process/sampler.hpp"
#include "support/games.hpp"

namespace ladders::testing {
namespace {

std::string as_json(const Simulation& result) {
  std::ostringstream out;
  write(out, result, Format::json);
  return out.str();
}

/// How many standard deviations the chi-square statistic of the lengths is above its mean.
double misfit(const Simulation& sample, const Game& game) {
  std::map<std::int64_t, double> counts;
  for (const auto& bin : sample.histogram) counts[bin.turns] = static_cast<double>(bin.games);
  const auto games = static_cast<double>(sample.games);
  double statistic = 0;
  double freedom = 0;
  double expected = 0;
  double seen = 0;
  double expected_left = games;
  double seen_left = games;
  for (const auto& row : distribution(game).rows) {
    expected += games * row.probability.value();
    seen += counts[row.turn];
    if (expected < 30 || expected_left - expected < 30) continue;
    statistic += std::pow(seen - expected, 2) / expected;
    ++freedom;
    expected_left -= std::exchange(expected, 0);
    seen_left -= std::exchange(seen, 0);
  }
  statistic += std::pow(seen_left - expected_left, 2) / expected_left;
  // After Wilson and Hilferty, the cube root is close to normal.
  return freedom == 0 ? 0
                      : (std::cbrt(statistic / freedom) - 1 + 2 / (9 * freedom)) /
                            std::sqrt(2 / (9 * freedom));
}

TEST(Simulate, FitsTheChainAndGivesTheSameBytesOnEverySimdTarget) {
  for (const char* words :
       {"classic", "classic --dice 2d6", "classic --dice 1:3,2:1,7:3 --finish bounce",
        "classic --roll-again 6 --streak-limit 3 --streak-penalty undo --enter-on 1"}) {
    const Game game = game_of(words);
    const SimulateOptions options{.games = 300'000, .seed = 7};
    const std::string expected = as_json(simulate(game, options, {.threads = 1}));
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
      hwy::SetSupportedTargetsForTest(target);
      const Simulation sample = simulate(game, options);
      hwy::SetSupportedTargetsForTest(0);
      EXPECT_LT(misfit(sample, game), 4) << words << " on " << hwy::TargetName(target);
      EXPECT_TRUE(as_json(sample) == expected) << words << " on " << hwy::TargetName(target);
    }
  }
}

TEST(Simulate, TheFitTestNoticesAnotherGame) {
  EXPECT_GT(
      misfit(simulate(game_of("classic --finish overshoot"), {.seed = 1}), game_of("classic")), 6);
}

TEST(Simulate, RandomGamesFitTheChainInLengthsAndJumps) {
  const auto is_quick = [](const Game& game) {
    return !(analyze(game, {.only = {Part::moments}}).moments->mean_if_finished.value() > 100);
  };
  for_random_games(120, HouseRules::any, is_quick, [](const Game& game, Random& random) {
    const Simulation sample = simulate(game, {.games = 20'000, .seed = random()});
    EXPECT_EQ(sample.finished + sample.stuck, sample.games);
    EXPECT_LT(misfit(sample, game), 4.5);
    for (std::size_t i = 0; i < game.jumps.size(); ++i) {
      const auto& [jump, uses, chance] = sample.exact->jumps->at(i);
      if (std::isinf(uses.value())) continue;
      const double spread =
          uses.value() == 0 ? 0 : 2 * uses.value() / std::sqrt(20'000 * chance->value());
      EXPECT_NEAR(static_cast<double>(sample.jumps[i].count) / 20'000, uses.value(), 5 * spread);
    }
  });
}

TEST(Simulate, GeneralKernelTakesLargeDiceAndBoards) {
  for (const Game& game :
       {game_of("classic --dice 1:0.123456789012345678901234567,2:1/3,5:1/7"),
        game_of("empty --squares 17000 --dice 150,200,200 --finish overshoot")}) {
    const SimulateOptions options{.games = 20'000, .seed = 3};
    const Simulation sample = simulate(game, options);
    EXPECT_NEAR(sample.length.mean, sample.exact->moments->mean.value(),
                2 * (sample.length.mean_ci95.high - sample.length.mean));
    EXPECT_EQ(sample.length.mean, simulate(game, options, {.threads = 1}).length.mean);
  }
}

TEST(Simulate, CountsOfUsesSurviveWrappingAround) {
  const Simulation sample =
      simulate(game_of("empty --squares 30 --dice d1 --jumps 3:9,20:25"), {.games = 1'000'003});
  EXPECT_EQ(sample.jumps[0].count, 1'000'003);
  EXPECT_EQ(sample.jumps[1].count, 1'000'003);
  EXPECT_EQ(sample.length.mean, 19);
}

TEST(Simulate, CapFallsOnTheExactTurn) {
  for (const int cap : {18, 19}) {
    const Simulation sample = simulate(game_of("empty --squares 30 --dice d1 --jumps 3:9,20:25"),
                                       {.games = 5000, .max_turns = cap});
    EXPECT_EQ(sample.finished, cap == 19 ? 5000 : 0);
    EXPECT_EQ(sample.capped, 5000 - sample.finished);
  }
  const Simulation sample =
      simulate(game_of("classic"), {.games = 200'000, .seed = 1, .max_turns = 49});
  EXPECT_EQ(sample.length.max, 49);
  EXPECT_NEAR(static_cast<double>(sample.capped) / 200'000, 0.251403271926454, 0.004);
}

TEST(Simulate, GamesLongerThanALaneAreFinishedAlone) {
  const Simulation sample =
      simulate(game_of("empty --squares 100 --dice 0:1999,1:1"), {.games = 600, .seed = 1});
  EXPECT_NEAR(sample.length.mean, 200'000, 4 * 20'000 / std::sqrt(600));
}

TEST(Simulate, SamplerSplitsAWordThatStraddlesABound) {
  const Sampler thirds({Rational(1, 3), Rational(2, 3)});
  const auto draw = [&](std::vector<std::uint64_t> words) {
    auto next = [&, i = 0U]() mutable { return words.at(i++); };
    return thirds.draw(next);
  };
  constexpr std::uint64_t third = 0x5555555555555555;
  EXPECT_EQ(draw({third - 1}), 0U);
  EXPECT_EQ(draw({third + 1}), 1U);
  EXPECT_EQ(draw({third, third, third - 1}), 0U);
  EXPECT_EQ(draw({third, third + 1}), 1U);
  EXPECT_EQ(draw({~std::uint64_t{0}}), 1U);
}

TEST(Simulate, StopsWhenCancelled) {
  const Context cancel{.progress = [](std::string_view, double) { return false; }};
  EXPECT_THROW(simulate(game_of("classic"), {.games = 1'000'000'000'000}, cancel), Cancelled);
  EXPECT_THROW(simulate(walled_board(1000), {.games = 1, .max_turns = 1'000'000'000'000}, cancel),
               Cancelled);
}

}  // namespace
}  // namespace ladders::testing
