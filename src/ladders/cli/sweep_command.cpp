#include <algorithm>

#include "ladders/cli/command.hpp"

namespace ladders::cli {
namespace {

void run_sweep(Invocation& call) {
  const Game game = call.game();
  const Sweep result = sweep(game, call.options<SweepOptions>(), call.context());
  const bool is_chart = std::ranges::count(names(PictureFormat{}), call.format()) > 0;
  is_chart ? call.emit_bytes(plot(result, named<PictureFormat>(call.format())))
           : call.emit_result(result);
}

}  // namespace

Command sweep_command() {
  return {
      .name = "sweep",
      .summary = "What happens to the length when one thing changes",
      .positionals = {game_argument},
      .options = {{"vary", "WHAT", "dice=d2..d20, finish, start, remove or add"}, fractions_option},
      .formats = {"text", "json", "csv", "png", "svg", "pdf"},
      .examples = {"sweep --vary dice=d2..d20", "sweep --vary add",
                   "sweep --vary remove -o jumps.svg"},
      .run = run_sweep};
}

}  // namespace ladders::cli
