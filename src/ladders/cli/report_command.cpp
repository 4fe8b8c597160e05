#include "ladders/cli/command.hpp"
#include "ladders/cli/drawn_game.hpp"

namespace ladders::cli {
namespace {

void run_report(Invocation& call) {
  call.default_to_file("report.html");
  const Game game = drawn_game(call);
  call.emit_bytes(report(game, call.options<ReportOptions>(), call.context()));
  if (!call.arguments().has("output")) call.note("wrote report.html; open it in a browser");
}

}  // namespace

Command report_command() {
  return {.name = "report",
          .summary = "Write the game's whole story as one web page",
          .positionals = {game_argument},
          .options = {{"games", "N", "The size of the experiment (default 1e5)"}, seed_option},
          .formats = {"html"},
          .examples = {"report", "report hasbro --roll-again 6 -o hasbro.html"},
          .run = run_report};
}

}  // namespace ladders::cli
