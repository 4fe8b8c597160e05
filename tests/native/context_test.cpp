#include "support/context.hpp"

namespace ladders::testing {
namespace {

TEST(Contexts, CancellingTheLastSolveOfADesignKeepsItsBoard) {
  Warnings warnings;
  Context context = warnings.context();
  bool has_board = false;
  context.progress = [&](std::string_view task, double) {
    has_board = has_board || task.starts_with("Designing");
    return !has_board;
  };
  // The target is out of reach, and the fractions of any of these boards take minutes.
  const Game game = game_of("empty --squares 20000");
  const DesignOptions options{.mean = 1e9,
                              .ladder_count = 1,
                              .snake_count = 1,
                              .seed = 1,
                              .seconds = 1e6,
                              .fractions = true};
  const Design found = design(game, options, context);
  EXPECT_EQ(found.game.jumps.size(), 2U);
  EXPECT_THAT(found.mean,
              IsNear(analyze(found.game, {.only = {Part::moments}}).moments->mean, 1e-12));
  EXPECT_THAT(warnings.text, HasSubstr("was stopped, so its figures are decimals"));
}

TEST(Contexts, CallsAtOnceGiveWhatTheyGiveAlone) {
  auto calls = calls_that_warn();
  calls["design"] = call_of(design, game_of("classic"), {.mean = 30, .tolerance = 0.1, .seed = 1});
  calls["show"] = [](const Context& context) {
    return show(game_of("hasbro"), context).game.to_toml();
  };
  std::multimap<std::string, std::future<std::string>> running;
  for (const auto& [name, call] : calls) {
    for (int copy = 0; copy < 2; ++copy)
      running.emplace(name, std::async(std::launch::async, call, Context{}));
  }
  std::map<std::string, std::string> alone;
  for (const auto& [name, result] : running) result.wait();
  for (const auto& [name, call] : calls) alone[name] = call({.threads = 1});
  for (auto& [name, result] : running) EXPECT_TRUE(result.get() == alone[name]) << name;
}

}  // namespace
}  // namespace ladders::testing
