#include "ladders/cli/command.hpp"

namespace ladders::cli {
namespace {

void run_distribution(Invocation& call) {
  const Game game = call.game();
  call.emit_result(distribution(game, call.options<DistributionOptions>(), call.context()));
}

}  // namespace

Command distribution_command() {
  return {.name = "distribution",
          .summary = "The chance that a game lasts each number of turns",
          .positionals = {game_argument},
          .options = {{"turns", "TURNS", "0..300 or 7,50,100 (default: until under 1e-9 is left)"},
                      at_option,
                      fractions_option},
          .formats = {"text", "json", "csv"},
          .examples = {"distribution --turns 7,50,100", "distribution -o lengths.csv"},
          .run = run_distribution};
}

}  // namespace ladders::cli
