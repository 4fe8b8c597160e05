#include "ladders/cli/command.hpp"

namespace ladders::cli {
namespace {

void run_play(Invocation& call) {
  const Game game = call.game();
  call.emit_result(play(game, call.options<PlayOptions>(), call.context()));
}

}  // namespace

Command play_command() {
  return {.name = "play",
          .summary = "Play one game, roll by roll",
          .positionals = {game_argument},
          .options = {seed_option,
                      {"rolls", "VALUES", "Play these values instead of rolling"},
                      {"max-turns", "M", "Stop after this many turns (default 1e6)"},
                      at_option},
          .formats = {"text", "json", "csv"},
          .examples = {"play --seed 1", "play --rolls 4,6,6,2,6,6,4"},
          .run = run_play};
}

}  // namespace ladders::cli
