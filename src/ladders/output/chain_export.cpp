#include <ostream>

#include "ladders/base/names.hpp"
#include "ladders/game/square_labels.hpp"
#include "ladders/output/writers.hpp"

namespace ladders {
namespace {

std::string probability_text(const Number& probability) {
  return probability.exact() != nullptr ? probability.exact()->to_string()
                                        : fmt::to_string(probability.value());
}

std::string state_label(const TransitionMatrix& matrix, std::size_t state) {
  const int wait = turns_owed(matrix.waits, state);
  return square_label(matrix.states[state]) + (wait > 0 ? fmt::format("_wait_{}", wait) : "");
}

void write_dot(std::ostream& out, const TransitionMatrix& matrix) {
  const auto node = [&](std::int32_t state) { return '"' + state_name(matrix, state) + '"'; };
  out << "digraph ladders {\n  rankdir=LR;\n  node [shape=circle];\n";
  out << "  " << node(matrix.start_state) << " [style=bold];\n";
  out << "  " << node(matrix.square_to_state.back()) << " [shape=doublecircle];\n";
  for (const auto& entry : matrix.entries) {
    out << fmt::format("  {} -> {} [label=\"{}\"];\n", node(entry.from_state), node(entry.to_state),
                       probability_text(entry.probability));
  }
  out << "}\n";
}

}  // namespace

void write_chain(std::ostream& out, const TransitionMatrix& matrix, ExportFormat format) {
  if (format == ExportFormat::dot) return write_dot(out, matrix);
  const std::size_t size = matrix.states.size();
  if (matrix.rows.size() != size)
    fail("`rows`: a chain file needs every row; leave out `rows`, or use text, json, csv or dot");
  if (format != ExportFormat::prism && matrix.entries.front().probability.exact() != nullptr) {
    fail(
        "`fractions`: this format holds only decimals, and other tools misread fractions in it; "
        "leave out `fractions`, or use prism, csv or json");
  }
  if (format == ExportFormat::mtx) {
    out << "%%MatrixMarket matrix coordinate real general\n";
    out << fmt::format(
        "% A row is the state before a turn. The game begins in state {} and ends in state {}.\n",
        matrix.start_state + 1, matrix.square_to_state.back() + 1);
    for (std::size_t state = 0; state < size; ++state)
      out << fmt::format("% State {} is {}\n", state + 1, state_label(matrix, state));
    out << fmt::format("{0} {0} {1}\n", size, matrix.entries.size());
  } else {
    out << (format == ExportFormat::storm ? "dtmc\n"
                                          : fmt::format("{} {}\n", size, matrix.entries.size()));
  }
  const int first = format == ExportFormat::mtx ? 1 : 0;
  for (const auto& entry : matrix.entries)
    out << fmt::format("{} {} {}\n", entry.from_state + first, entry.to_state + first,
                       probability_text(entry.probability));
}

void write_chain_labels(std::ostream& out, const TransitionMatrix& matrix, ExportFormat format) {
  const bool is_prism = format == ExportFormat::prism;
  // PRISM numbers its labels, and those of the squares follow these.
  std::vector<std::string> labels{"init", "deadlock", "end"};
  constexpr std::size_t init = 0;
  constexpr std::size_t end = 2;
  for (std::size_t state = 0; state < matrix.states.size(); ++state)
    labels.push_back(state_label(matrix, state));
  if (is_prism) {
    for (std::size_t label = 0; label < labels.size(); ++label)
      out << fmt::format("{}{}=\"{}\"", label == 0 ? "" : " ", label, labels[label]);
    out << '\n';
  } else {
    out << fmt::format("#DECLARATION\ninit {}\n#END\n",
                       fmt::join(labels.begin() + end, labels.end(), " "));
  }
  const auto mark = [&](std::size_t label) {
    out << ' ' << (is_prism ? std::to_string(label) : labels[label]);
  };
  for (std::int32_t state = 0; state < std::ssize(matrix.states); ++state) {
    out << state << (is_prism ? ":" : "");
    if (state == matrix.start_state) mark(init);
    if (state == matrix.square_to_state.back()) mark(end);
    mark(end + 1 + state);
    out << '\n';
  }
}

}  // namespace ladders
