#include "ladders/cli/command.hpp"

namespace ladders::cli {
namespace {

void run_spectrum(Invocation& call) {
  const auto options = call.options<SpectrumOptions>();
  const auto file = call.arguments().text("chain");
  if (const auto other = file ? call.game_option_given() : std::nullopt)
    fail("--chain takes the place of a game; leave out {}", *other);
  if (!file && (call.arguments().has("normalize") || call.arguments().has("by-columns")))
    fail("--normalize and --by-columns are for a chain file; add --chain FILE");
  call.emit_result(file ? spectrum(call.chain(*file), options, call.context())
                        : spectrum(call.game(), options, call.context()));
}

}  // namespace

Command spectrum_command() {
  return {.name = "spectrum",
          .summary = "The long run: stationary distributions, eigenvalues, eigenvectors",
          .positionals = {game_argument},
          .options = {{"digits", "N", "Proven significant digits (default 15)"},
                      {"vectors", "K|all", "Give the eigenvectors of the first K eigenvalues"},
                      fractions_option,
                      {"chain", "FILE", "Of this Markov chain, and not of a game"},
                      normalize_option,
                      by_columns_option},
          .formats = {"text", "json", "csv"},
          .examples = {"spectrum --digits 40", "spectrum --vectors 2",
                       "spectrum --vectors all --fractions -o exact.json"},
          .run = run_spectrum};
}

}  // namespace ladders::cli
