#include <algorithm>

#include "ladders/cli/command.hpp"

namespace ladders::cli {
namespace {

void run_analyze(Invocation& call) {
  const Game game = call.game();
  const auto options = call.options<AnalyzeOptions>();
  if (call.format() == "csv" && std::ranges::count(options.only, Part::jumps) > 0 &&
      std::ranges::count(options.only, Part::squares) > 0)
    call.note(
        "warning: CSV holds one table, so 'jumps' is left out; ask for it without 'squares', or "
        "use --format json");
  call.emit_result(analyze(game, options, call.context()));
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
