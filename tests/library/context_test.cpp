#include <chrono>
#include <future>
#include <sstream>
#include <thread>

#include "support/games.hpp"

namespace ladders::testing {
namespace {

/// Calls a command, and gives its result as bytes.
using CommandCall = std::function<std::string(const Context&)>;

template <class Subject, class Options, class Result>
CommandCall call_of(Result (*command)(const Subject&, const Options&, const Context&),
                    const std::type_identity_t<Subject>& subject,
                    const std::type_identity_t<Options>& options) {
  return [=](const Context& context) {
    std::ostringstream out;
    if constexpr (std::is_same_v<Result, std::string>) {
      out << command(subject, options, context);
    } else {
      write(out, command(subject, options, context), Format::json);
    }
    return out.str();
  };
}

/// Every command that can take long, but `design`. Each begins with a warning: the game's jumps
/// chain, and the chain's rows are rescaled.
std::map<std::string, CommandCall> calls_that_warn() {
  const Game game =
      game_of("empty --squares 30 --jumps 3:11,11:17,27:2,21:9 --roll-again 6 --bump");
  const Rational third = fraction("0.3333333333333333");
  std::vector<MarkovChain::Entry> entries;
  for (std::size_t state = 0; state < 20; ++state) {
    for (const std::size_t step : {1, 2, 7})
      entries.push_back({state, (state * state + step) % 20, third});
  }
  const MarkovChain chain(20, entries);
  return {{"play", call_of(play, game, {.seed = 1})},
          {"simulate", call_of(simulate, game, {.games = 20'000, .seed = 1, .max_turns = 9})},
          {"analyze", call_of<Game, AnalyzeOptions>(analyze, game, {.fractions = true})},
          {"distribution", call_of(distribution, game, {})},
          {"position", call_of(position, game, {.turn = 40, .fractions = true})},
          {"matrix", call_of(matrix, game, {.power = 5})},
          {"spectrum", call_of<Game, SpectrumOptions>(spectrum, game, {.vectors = 2})},
          {"spectrum --chain", call_of<MarkovChain, SpectrumOptions>(spectrum, chain, {})},
          {"race", call_of(race, game, {})},
          {"race --games", call_of(race, game, {.games = 2000, .seed = 1})},
          {"plot", call_of<Game, PlotOptions>(
                       plot, game,
                       {.kind = PlotKind::heatmap, .format = PictureFormat::gif, .turns = {1, 2}})},
          {"report", call_of(report, game, {.games = 100, .seed = 1})},
          {"sweep", call_of(sweep, game, {.vary = Vary::start, .fractions = true})},
          {"chain", call_of<MarkovChain, ChainOptions>(
                        analyze, chain, {.steps = 40, .walk = 5, .seed = 1, .fractions = true})}};
}

TEST(Contexts, EveryCommandCanBeCancelled) {
  // Progress is first asked for after a twentieth of a second, which the warning uses up.
  const Context cancel{
      .progress = [](std::string_view, double) { return false; },
      .warn =
          [](const std::string&) { std::this_thread::sleep_for(std::chrono::milliseconds(60)); }};
  for (const auto& named : calls_that_warn())
    EXPECT_THROW(named.second(cancel), Cancelled) << named.first;
}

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
