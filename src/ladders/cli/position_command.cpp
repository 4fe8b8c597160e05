#include "ladders/cli/command.hpp"

namespace ladders::cli {
namespace {

void run_position(Invocation& call) {
  const Game game = call.game();
  call.emit_result(position(game, call.options<PositionOptions>(), call.context()));
}

}  // namespace

Command position_command() {
  return {.name = "position",
          .summary = "Where the piece is after some turns",
          .positionals = {game_argument},
          .options = {{"turn", "N", "After how many turns"}, at_option, fractions_option},
          .formats = {"text", "json", "csv"},
          .examples = {"position --turn 7", "position --turn 3 --at 90 --fractions"},
          .run = run_position};
}

}  // namespace ladders::cli
