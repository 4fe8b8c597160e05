// Samples of games that are stuck, capped, huge or slow.

#include <cmath>
#include <tuple>

#include "support/games.hpp"

namespace ladders::testing {
namespace {

TEST(Simulate, AGameThatCannotFinishIsPlayedUntilItIsTrapped) {
  // One for each kernel.
  for (const std::string dice : {"2,4,6", "2:1,4:1,6:1.000000001"}) {
    const Game game = game_of("empty --squares 31 --jumps 4:14,22:8 --dice " + dice);
    const Simulation sample = simulate(game, {.seed = 1});
    EXPECT_EQ(sample.stuck, sample.games);
    EXPECT_THAT(sample.exact->jumps->front().uses, IsNear(4.0 / 9, 1e-8));
    for (std::size_t i = 0; i < 2; ++i)
      EXPECT_THAT(static_cast<double>(sample.jumps[i].count) / 1e5,
                  IsNear(sample.exact->jumps->at(i).uses, 0.02));
    EXPECT_EQ(simulate(game, {.max_turns = 2}).stuck, sample.games);
  }
}

TEST(Simulate, CappedFiguresOfACoin) {
  // Each turn wins or takes the snake, with equal chances.
  const Game game = game_of("empty --squares 2 --dice d2 --jumps 1:0");
  const auto capped = simulate(game, {.games = 1, .max_turns = 2, .fractions = true}).exact_capped;
  EXPECT_EQ(*capped->finish_probability.exact(), Rational(3, 4));
  EXPECT_EQ(*capped->mean.exact(), Rational(4, 3));
  EXPECT_THAT(capped->stddev, IsNear(std::sqrt(2) / 3, 1e-15));
  EXPECT_THAT((std::vector{capped->min, capped->mode, capped->median, capped->max}),
              ElementsAre(1, 1, 1, 2));
  EXPECT_EQ(*capped->jumps.at(0).uses.exact(), Rational(3, 4));
  const auto none = simulate(game_of("classic"), {.games = 1, .max_turns = 6}).exact_capped;
  EXPECT_EQ(none->finish_probability.value(), 0);
  EXPECT_EQ(none->median, std::nullopt);
}

TEST(Simulate, CappedMedianIsNotDecidedByRounding) {
  const Game game = game_of(
      "empty --squares 2 --finish overshoot --dice "
      "1:100000000000000000001,2:100000000000000000000");
  const auto capped = simulate(game, {.games = 1, .max_turns = 2}).exact_capped;
  EXPECT_EQ(capped->median, 2);
  EXPECT_EQ(capped->mode, 2);
}

TEST(Simulate, CappedSamplesFitTheCappedFigures) {
  const auto outlasts_the_cap = [](const Game& game) {
    return simulate(game, {.games = 100, .seed = 1, .max_turns = 6}).capped > 10;
  };
  for_random_games(100, HouseRules::any, outlasts_the_cap, [](const Game& game, Random& random) {
    constexpr double games = 40'000;
    SimulateOptions options{.games = 40'000, .seed = random(), .max_turns = random.between(1, 6)};
    const Simulation sample = simulate(game, options);
    options.fractions = true;
    const Simulation::Capped exact = simulate(game, options).exact_capped.value();
    const Simulation::Capped& capped = sample.exact_capped.value();
    const double share = exact.finish_probability.value();
    EXPECT_THAT(capped.finish_probability, IsNear(share, 1e-12));
    EXPECT_EQ(std::tie(capped.min, capped.mode, capped.median, capped.max),
              std::tie(exact.min, exact.mode, exact.median, exact.max));
    EXPECT_NEAR(static_cast<double>(sample.finished) / games, share, 2.5 / std::sqrt(games));
    if (sample.finished > 100) {
      EXPECT_NEAR(sample.length.mean, capped.mean.value(),
                  5 * capped.stddev.value() / std::sqrt(sample.finished) + 1e-12);
    }
    for (std::size_t i = 0; i < game.jumps.size(); ++i) {
      const double uses = exact.jumps[i].uses.value();
      EXPECT_THAT(capped.jumps[i].uses, IsNear(uses, 1e-12));
      EXPECT_NEAR(static_cast<double>(sample.jumps[i].count) / games, uses,
                  10 * std::sqrt(uses * (1 + uses) / games));
    }
  });
}

TEST(Simulate, ShortGamesArePlayedWithoutAHugeChain) {
  for (const std::string squares : {"300", "3000"}) {
    const Game game = game_of(
        "empty --dice d1000 --roll-again 1..500 --streak-limit 3 --streak-penalty undo --squares " +
        squares);
    Warnings warnings;
    EXPECT_EQ(simulate(game, {.games = 10, .seed = 1}, warnings.context()).finished, 10);
    EXPECT_THAT(warnings.text, HasSubstr("exact figures are left out"));
    EXPECT_EQ(race(game, {.games = 10, .seed = 1}).finish_probability.value(), 1);
    std::int64_t longest = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed)
      longest = std::max(longest, play(game, {.seed = seed}).turns);
    // Long enough to be looked at for being stuck.
    EXPECT_GT(longest, 1000);
  }
}

/// What a call says of its time. It is cancelled once it has said so.
std::string forecast_of(const std::function<void(const Context&)>& call) {
  std::string forecast;
  const Context context{.threads = 1,
                        .progress = [&](std::string_view, double) { return forecast.empty(); },
                        .warn =
                            [&](const std::string& message) {
                              if (message.starts_with("playing")) forecast = message;
                            }};
  try {
    call(context);
  } catch (const Cancelled&) {
    return forecast;
  }
  return forecast + "(done)";
}

TEST(Simulate, SaysAtOnceIfItWillTakeLong) {
  const Game classic = game_of("classic");
  const Game streaky = game_of("empty --dice 1:1,6:1e12 --roll-again 6");
  const Game bumpy = game_of("classic --bump");
  constexpr std::int64_t many = 1'000'000'000'000;
  const auto expect = [](const char* pattern, const std::function<void(const Context&)>& call) {
    EXPECT_THAT(forecast_of(call), ::testing::ContainsRegex(pattern));
  };
  expect("10 games will take about [0-9]+ days;",
         [&](auto& context) { simulate(streaky, {.games = 10}, context); });
  expect("10 races will take about [0-9]+ days;",
         [&](auto& context) { race(streaky, {.games = 10}, context); });
  expect("if play runs on to `max_turns`",
         [&](auto& context) { race(bumpy, {.players = 100, .games = 10}, context); });
  expect(" hours;", [&](auto& context) { simulate(classic, {.games = many}, context); });
  expect(" days;", [&](auto& context) { race(classic, {.games = 10 * many}, context); });
  expect(" hours;", [&](auto& context) { report(classic, {.games = many}, context); });
  expect(" hours;",
         [&](auto& context) { plot(classic, {.kind = PlotKind::length, .games = many}, context); });
}

TEST(Simulate, RefusesWhatWouldTakeYears) {
  for (const std::string weight : {"1e12", "1e290"}) {
    const Game game = game_of("classic --roll-again 6 --dice 1:1,6:" + weight);
    EXPECT_THAT(refusal_of([&] { simulate(game, {.games = 10}); }), HasSubstr("over a year"));
    EXPECT_THAT(refusal_of([&] { race(game, {.games = 10}); }), HasSubstr("over a year"));
  }
}

TEST(Simulate, SaysNothingOfTimeIfItWillBeQuick) {
  const SimulateOptions options{.games = 2, .seed = 1, .max_turns = 1'000'000'000'000};
  for (const char* words : {"classic", "empty --dice 1:1,6:1e12 --roll-again 6 --finish overshoot",
                            "empty --squares 9 --dice 0:1e6,1:1"}) {
    EXPECT_EQ(forecast_of([&](auto& context) { simulate(game_of(words), options, context); }),
              "(done)")
        << words;
  }
}

}  // namespace
}  // namespace ladders::testing
