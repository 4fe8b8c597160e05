#include <algorithm>

#include "ladders/cli/command.hpp"
#include "ladders/cli/output_file.hpp"
#include "ladders/io/text_file.hpp"
#include "ladders/output/writers.hpp"

namespace ladders::cli {
namespace {

void run_matrix(Invocation& call) {
  const Game game = call.game();
  const TransitionMatrix result = matrix(game, call.options<MatrixOptions>(), call.context());
  if (std::ranges::count(names(ExportFormat{}), call.format()) == 0)
    return call.emit_result(result);
  const auto format = named<ExportFormat>(call.format());
  const bool has_labels = has_label_file(format);
  const auto label_file =
      std::filesystem::path(call.output().value_or("")).replace_extension(".lab");
  const bool writes_labels = has_labels && call.output() && extension_of(*call.output()) == ".tra";
  if (writes_labels) require_writable(label_file);
  call.emit([&](std::ostream& out) { write_chain(out, result, format); });
  if (writes_labels) {
    write_whole_file(label_file,
                     [&](std::ostream& out) { write_chain_labels(out, result, format); });
  } else if (has_labels) {
    call.note(
        "warning: the label file that marks the start and the end is only written with -o "
        "FILE.tra");
  }
}

}  // namespace

Command matrix_command() {
  return {.name = "matrix",
          .summary = "The transition matrix, a power of it, or a file for other tools",
          .positionals = {game_argument},
          .options = {{"power", "N", "The matrix for N turns (default 1)"},
                      {"rows", "SQUARES", "Only the rows of these squares"},
                      {"all-squares", "", "Give every square a state, even where no piece rests"},
                      fractions_option},
          .formats = {"text", "json", "csv", "mtx", "prism", "storm", "dot"},
          .examples = {"matrix --rows 52,97 --fractions", "matrix --power 300 -o power.csv",
                       "matrix --format storm -o game.tra"},
          .run = run_matrix};
}

}  // namespace ladders::cli
