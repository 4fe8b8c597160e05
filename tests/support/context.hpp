#pragma once

#include <chrono>
#include <future>
#include <sstream>
#include <thread>
#include "support/games.hpp"

namespace ladders::testing {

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
inline std::map<std::string, CommandCall> calls_that_warn() {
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

}  // namespace ladders::testing
