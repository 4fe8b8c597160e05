#include <map>
#include <ostream>

#include "ladders/base/names.hpp"
#include "ladders/output/writers.hpp"

namespace ladders {
namespace {

std::string probability_text(const Number& probability) {
  return probability.exact() != nullptr ? probability.exact()->to_string()
                                        : fmt::to_string(probability.value());
}

void write_dot(std::ostream& out, const TransitionMatrix& matrix) {
  const auto node = [&](std::int32_t state) {
    return '"' + square_name(matrix.states[state]) + '"';
  };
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
    fail("--rows: a chain file needs every row; leave out --rows, or use text, json, csv or dot");
  if (format != ExportFormat::prism && matrix.entries.front().probability.exact() != nullptr) {
    fail(
        "--fractions: this format holds only decimals, and other tools misread fractions in it; "
        "leave out --fractions, or use --format prism, csv or json");
  }
  if (format == ExportFormat::mtx) {
    out << "%%MatrixMarket matrix coordinate real general\n";
    out << fmt::format(
        "% A row is the state before a turn. The game begins in state {} and ends in state {}.\n",
        matrix.start_state + 1, matrix.square_to_state.back() + 1);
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
  out << (is_prism ? "0=\"init\" 1=\"deadlock\" 2=\"end\"\n" : "#DECLARATION\ninit end\n#END\n");
  std::map<std::int32_t, std::string> labels;
  labels[matrix.start_state] += is_prism ? " 0" : " init";
  labels[matrix.square_to_state.back()] += is_prism ? " 2" : " end";
  for (const auto& [state, text] : labels) out << state << (is_prism ? ":" : "") << text << '\n';
}

}  // namespace ladders
