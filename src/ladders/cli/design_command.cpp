#include "ladders/cli/command.hpp"
#include "ladders/cli/interrupt.hpp"

namespace ladders::cli {
namespace {

void run_design(Invocation& call) {
  const Game game = call.game();
  interrupt().is_graceful = true;
  const Design result = design(game, call.options<DesignOptions>(), call.context());
  interrupt().is_graceful = false;
  if (call.format() != "toml") return call.emit_result(result);
  call.emit_bytes(fmt::format(
      "# Mean {} turns, standard deviation {}.{}\n{}", result.mean.value(), result.stddev.value(),
      result.reached ? "" : " The target was missed.", result.game.to_toml()));
}

}  // namespace

Command design_command() {
  return {.name = "design",
          .summary = "Search for a board that gives the game you want",
          .positionals = {game_argument},
          .options = {{"mean", "X", "The mean length to aim for, in turns"},
                      {"stddev", "Y", "The standard deviation to aim for"},
                      {"minimize", "mean|stddev", "Aim for the lowest instead"},
                      {"maximize", "mean|stddev", "Aim for the highest instead"},
                      {"ladder-count", "N", "Ladders, kept ones included (default: as in GAME)"},
                      {"snake-count", "N", "Snakes, kept ones included (default: as in GAME)"},
                      {"tolerance", "T", "How near is near enough, in turns (default 0.001)"},
                      {"keep", "SQUARES", "Keep the jumps of GAME that begin on these squares"},
                      {"min-span", "A", "The fewest squares that a new jump covers"},
                      {"max-span", "B", "The most squares that a new jump covers"},
                      {"seconds", "T", "Give up after this long (default 60)"},
                      seed_option,
                      fractions_option},
          .formats = {"text", "json", "csv", "toml"},
          .examples = {"design --mean 25 --ladder-count 8 --snake-count 8 -o board.toml",
                       "design --minimize stddev --keep 1,80 --max-span 30 --seconds 1"},
          .run = run_design};
}

}  // namespace ladders::cli
