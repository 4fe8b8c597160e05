#include "ladders/cli/command.hpp"

namespace ladders::cli {
namespace {

void run_simulate(Invocation& call) {
  const Game game = call.game();
  call.emit_result(simulate(game, call.options<SimulateOptions>(), call.context()));
}

}  // namespace

Command simulate_command() {
  return {.name = "simulate",
          .summary = "Play many games, and compare them with the exact figures",
          .positionals = {game_argument},
          .options = {{"games", "N", "How many to play (default 1e5)"},
                      seed_option,
                      {"max-turns", "M", "Stop a game after this many turns (default 1e6)"},
                      at_option,
                      fractions_option},
          .formats = {"text", "json", "csv"},
          .examples = {"simulate --games 1e7", "simulate --seed 1 --dice 2d6 --format json"},
          .run = run_simulate};
}

}  // namespace ladders::cli
