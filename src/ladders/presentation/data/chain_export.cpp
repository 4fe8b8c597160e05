#include <algorithm>
#include <ostream>

#include "ladders/presentation/data/writers.hpp"
#include "ladders/presentation/wording/matrix_view.hpp"
#include "ladders/rules/chains/square_labels.hpp"
#include "ladders/rules/settings/traits.hpp"

namespace ladders {
namespace {

std::string probability_text(const Number& probability) {
  return probability.exact() != nullptr ? probability.exact()->to_string()
                                        : fmt::to_string(probability.value());
}

std::string state_label(GameState state) {
  if (state.jail > 0) return fmt::format("{}_jail_{}", square_label(state.square), state.jail);
  return square_label(state.square) + (state.wait > 0 ? fmt::format("_wait_{}", state.wait) : "");
}

/// The state of the finish, unless the game is a ring.
std::vector<std::int32_t> ends_of(const TransitionMatrix& matrix) {
  if (is_ring(matrix.game)) return {};
  return {matrix.square_to_state.back()};
}

/// In quotes, with nothing that Graphviz would take for an escape or an entity.
std::string dot_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : printable(text)) {
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += c == '&' ? "&amp;" : std::string(1, c);
  }
  return quoted + '"';
}

/// Its starts are drawn bold, and its ends with two rings.
void write_graph(std::ostream& out, const MatrixView& matrix,
                 const std::vector<std::int32_t>& starts, const std::vector<std::int32_t>& ends) {
  const auto node = [&](std::int32_t state) { return dot_string(matrix.name(state)); };
  out << "digraph ladders {\n  rankdir=LR;\n  node [shape=circle];\n";
  for (const std::int32_t state : starts) out << "  " << node(state) << " [style=bold];\n";
  for (const std::int32_t state : ends) out << "  " << node(state) << " [shape=doublecircle];\n";
  for (const auto& entry : matrix.entries) {
    out << fmt::format("  {} -> {} [label=\"{}\"];\n", node(entry.from_state), node(entry.to_state),
                       probability_text(entry.value));
  }
  out << "}\n";
}

/// Row by row, with the steps that lead to one state added up.
std::vector<MatrixEntry> entries_of(const Chain& chain, bool fractions) {
  std::vector<MatrixEntry> entries;
  for (State state = 0; state < chain.size(); ++state) {
    std::map<std::int32_t, Rational> row;
    for (const Edge edge : chain.row(state))
      row[static_cast<std::int32_t>(edge.to)] += chain.weights[edge.weight];
    for (const auto& [to, chance] : row)
      entries.push_back({static_cast<std::int32_t>(state), to,
                         fractions ? Number(chance) : Number(chance.to_double())});
  }
  return entries;
}

void require_fit_for_chain_file(const TransitionMatrix& matrix, const MatrixView& view,
                                ExportFormat format) {
  if (matrix.fundamental && format != ExportFormat::mtx)
    fail("`fundamental`: this format holds only chances; use mtx, csv, json or latex");
  if (view.rows.size() != view.columns.size())
    fail("`rows`: a chain file needs every row; leave out `rows`, or use text, json, csv or dot");
  const auto is_fraction = [](const auto& entry) { return entry.value.exact() != nullptr; };
  if (format != ExportFormat::prism && std::ranges::any_of(view.entries, is_fraction)) {
    fail(
        "`fractions`: this format holds only decimals, and other tools misread fractions in it; "
        "leave out `fractions`, or use prism, csv or json");
  }
}

void write_mtx_heading(std::ostream& out, const TransitionMatrix& matrix, const MatrixView& view) {
  out << "%%MatrixMarket matrix coordinate real general\n";
  out << (matrix.fundamental
              ? "% The expected turns begun in a column's state, from a row's.\n"
              : fmt::format(
                    "% A row is the state before a turn. The game begins in state {} and {}.\n",
                    matrix.start_state + 1,
                    is_ring(matrix.game)
                        ? "never ends"
                        : fmt::format("ends in state {}", matrix.square_to_state.back() + 1)));
  for (std::size_t place = 0; place < view.columns.size(); ++place)
    out << fmt::format("% State {} is {}\n", place + 1,
                       state_label(matrix.states[view.columns[place]]));
  out << fmt::format("{0} {0} {1}\n", view.columns.size(), view.entries.size());
}

}  // namespace

void write_dot(std::ostream& out, const TransitionMatrix& matrix) {
  if (matrix.fundamental) return write_graph(out, view_of(matrix), {}, {});
  write_graph(out, view_of(matrix), {matrix.start_state}, ends_of(matrix));
}

void write_dot(std::ostream& out, const ChainAnalysis& result) {
  if (result.fundamental) return write_graph(out, view_of(result), {}, {});
  std::vector<std::int32_t> starts;
  if (const auto& from = result.from) {
    for (const auto& start : from->spread) starts.push_back(static_cast<std::int32_t>(start.state));
    if (starts.empty()) starts.push_back(static_cast<std::int32_t>(from->state));
  }
  std::vector<std::int32_t> ends;
  bool fractions = false;
  for (const auto& group : result.classes) {
    if (!group.closed) continue;
    fractions = group.stationary.front().exact() != nullptr;
    if (group.states.size() == 1) ends.push_back(static_cast<std::int32_t>(group.states.front()));
  }
  const auto entries = entries_of(LabelledChain::of(result.chain).chain, fractions);
  write_graph(
      out,
      {.entries = entries, .name = [&](std::int32_t state) { return result.chain.label(state); }},
      starts, ends);
}

void write_chain(std::ostream& out, const TransitionMatrix& matrix, ExportFormat format) {
  const MatrixView view = view_of(matrix);
  require_fit_for_chain_file(matrix, view, format);
  if (format == ExportFormat::mtx) {
    write_mtx_heading(out, matrix, view);
  } else {
    out << (format == ExportFormat::storm
                ? "dtmc\n"
                : fmt::format("{} {}\n", view.columns.size(), view.entries.size()));
  }
  const auto number_of = [&](std::int32_t state) {
    return (matrix.fundamental ? view.column_of(state) : state) +
           (format == ExportFormat::mtx ? 1 : 0);
  };
  for (const auto& entry : view.entries)
    out << fmt::format("{} {} {}\n", number_of(entry.from_state), number_of(entry.to_state),
                       probability_text(entry.value));
}

void write_chain_labels(std::ostream& out, const TransitionMatrix& matrix, ExportFormat format) {
  const bool is_prism = format == ExportFormat::prism;
  // PRISM numbers its labels, and those of the squares follow these.
  std::vector<std::string> labels{"init", "deadlock", "end"};
  constexpr std::size_t init = 0;
  constexpr std::size_t end = 2;
  std::ranges::transform(matrix.states, std::back_inserter(labels), state_label);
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
    if (std::ranges::count(ends_of(matrix), state) > 0) mark(end);
    mark(end + 1 + state);
    out << '\n';
  }
}

bool has_only_own_labels(std::string_view text) {
  constexpr auto own_words =
      word_list("#DECLARATION", "#END", "init", "deadlock", "end", "waiting", "square", "wait");
  const auto words = split(text, " \n=\":_");
  return std::ranges::count(words, "square") > 0 &&
         std::ranges::all_of(words, [&](std::string_view word) {
           return parse_whole(word) || std::ranges::count(own_words, word) > 0;
         });
}

}  // namespace ladders
