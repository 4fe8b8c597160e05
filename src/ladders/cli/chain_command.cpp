#include "ladders/cli/command.hpp"

namespace ladders::cli {
namespace {

void run_chain(Invocation& call) {
  const auto file = call.arguments().text("file");
  if (!file) fail("chain needs a file; name one, as in ladders chain weather.csv");
  const auto options = call.options<ChainOptions>();
  call.emit_result(analyze(call.chain(*file), options, call.context()));
}

}  // namespace

Command chain_command() {
  return {
      .name = "chain",
      .summary = "Solve any finite Markov chain from a file",
      .positionals = {{"file", "FILE",
                       "A dense table, an edge list, .mtx or .tra; - for standard input"}},
      .options = {{"from", "STATE",
                   "Where the walk starts (default: the marked start, or the first state)"},
                  {"target", "STATES", "The chance of reaching one of these, and the mean steps"},
                  {"steps", "N", "The distribution after this many steps"},
                  {"walk", "N", "Sample a path of this many steps"},
                  seed_option,
                  fractions_option,
                  normalize_option,
                  by_columns_option},
      .formats = {"text", "json", "csv"},
      .examples = {"chain weather.csv --fractions",
                   "chain weather.csv --from sun --target rain --steps 7",
                   "chain game.tra --target end"},
      .run = run_chain};
}

}  // namespace ladders::cli
