#include "ladders/cli/command.hpp"

namespace ladders::cli {
namespace {

void run_analyze(Invocation& call) {
  const Game game = call.game();
  call.emit_result(analyze(game, call.options<AnalyzeOptions>(), call.context()));
}

}  // namespace

Command analyze_command() {
  return {.name = "analyze",
          .summary = "Solve the game: its length, its jumps and its squares",
          .positionals = {game_argument},
          .options = {{"only", "PARTS", "Any of moments, shape, shortest, jumps and squares"},
                      at_option,
                      fractions_option},
          .formats = {"text", "json", "csv"},
          .examples = {"analyze", "analyze --at 52 --only moments,shape",
                       "analyze --finish overshoot --fractions"},
          .run = run_analyze};
}

}  // namespace ladders::cli
