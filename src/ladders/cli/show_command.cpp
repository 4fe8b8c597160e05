#include "ladders/cli/command.hpp"

namespace ladders::cli {
namespace {

void run_show(Invocation& call) {
  const BoardView view = show(call.game(), call.context());
  call.format() == "toml" ? call.emit_bytes(view.game.to_toml()) : call.emit_result(view);
}

}  // namespace

Command show_command() {
  return {.name = "show",
          .summary = "Draw the board as a grid, or write it as a game file",
          .positionals = {game_argument},
          .options = {},
          .formats = {"text", "json", "csv", "toml"},
          .examples = {"show", "show --squares 16 --columns 4 --jumps '{3:10, 15:2}'",
                       "show hasbro --roll-again 6 -o mine.toml"},
          .run = run_show};
}

}  // namespace ladders::cli
