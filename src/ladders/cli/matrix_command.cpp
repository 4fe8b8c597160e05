#include <algorithm>

#include "ladders/cli/command.hpp"
#include "ladders/cli/output_file.hpp"
#include "ladders/game/square_labels.hpp"
#include "ladders/io/load_chain.hpp"
#include "ladders/output/writers.hpp"

namespace ladders::cli {
namespace {

void run_matrix(Invocation& call) {
  const Game game = call.game();
  const TransitionMatrix result = matrix(game, call.options<MatrixOptions>(), call.context());
  if (std::ranges::count(names(ExportFormat{}), call.format()) == 0)
    return call.emit_result(result);
  const auto format = named<ExportFormat>(call.format());
  const bool writes_labels =
      has_label_file(format) && call.output() && extension_of(*call.output()) == ".tra";
  const auto label_file = label_file_of(call.output().value_or(""));
  if (writes_labels) call.require_fit_for_output(label_file);
  call.emit([&](std::ostream& out) { write_chain(out, result, format); });
  if (writes_labels) {
    write_whole_file(label_file,
                     [&](std::ostream& out) { write_chain_labels(out, result, format); });
    call.note(fmt::format("the states' numbers are not squares; {} labels them, as in {}",
                          in_quotes(label_file.string()), square_label(game.squares)));
  } else if (has_label_file(format)) {
    call.note(
        "warning: the states' numbers are not squares, and the file that labels the start, the end "
        "and the squares is only written with -o FILE.tra");
  } else if (format == ExportFormat::mtx && call.output()) {
    call.note("the states' numbers are not squares; the file's comments give the square of each");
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
