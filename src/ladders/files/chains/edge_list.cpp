// A table with a line for each transition.

#include <algorithm>
#include <bitset>
#include <map>
#include <unordered_map>

#include "ladders/base/words/words.hpp"
#include "ladders/files/chains/chain_file.hpp"
#include "ladders/files/chains/entry_reader.hpp"
#include "ladders/files/chains/label_matching.hpp"
#include "ladders/files/chains/named_states.hpp"
#include "ladders/files/text/cells.hpp"
#include "ladders/files/text/vocabulary.hpp"

namespace ladders {
namespace {

struct EdgeColumns {
  std::size_t from = 0;
  std::size_t to = 1;
  std::size_t weight = 2;
  /// Of every column; empty for one that only numbers the lines.
  Cells names;
};

using Places = std::vector<std::size_t>;

/// The columns that are called by one of the terms, or else those with such a word in their names.
Places columns_for(std::initializer_list<Term> terms, const Cells& header) {
  const auto known = {Term::from,   Term::to,    Term::before, Term::current, Term::after,
                      Term::chance, Term::count, Term::weight, Term::total};
  Places exact;
  Places partial;
  for (std::size_t column = 0; column < header.size(); ++column) {
    if (std::ranges::count(terms, term_within(header[column], known)) > 0)
      (term_named(header[column]) == Term::unknown ? partial : exact).push_back(column);
  }
  return exact.empty() ? partial : exact;
}

/// Counts are more exact than the chances beside them, but only do if they are to be normalized.
Places weight_columns(const Cells& header, bool normalize) {
  const Places chances = columns_for({Term::chance}, header);
  if (chances.empty()) return columns_for({Term::count, Term::weight}, header);
  const Places counts = columns_for({Term::count}, header);
  return normalize && !counts.empty() && counts < chances ? counts : chances;
}

std::size_t only_one(const Places& places, const Cells& header, std::string_view what,
                     std::string_view name) {
  if (places.size() == 1) return places.front();
  if (places.empty()) fail("no column has {}; add one called '{}'", what, name);
  Cells quoted;
  for (const std::size_t place : places) quoted.push_back(in_quotes(header[place]));
  fail("which column has {}, {}? Call that one alone '{}'", what, listed(quoted, "or"), name);
}

std::size_t lines_after(LineReader lines, std::size_t most) {
  std::size_t count = 0;
  while (count < most && lines.next_skipping('#')) ++count;
  return count;
}

/// Two states and a number are no row of a matrix, if the second is a word.
bool is_plainly_an_edge(const Cells& cells) {
  return cells.size() == 3 && !cells[0].empty() && is_word(cells[1]) &&
         term_named(cells[1]) != Term::missing && is_number(cells[2]);
}

/// Whether one of the first two cells of a line comes again below it, as a state does.
bool is_borne_out(LineReader line, const Cells& edge) {
  const char separator = separator_of(line.text());
  for (Cells cells; line.next_skipping('#');) {
    split_cells(line, separator, cells);
    if (std::ranges::count(cells, edge[0]) + std::ranges::count(cells, edge[1]) > 0) return true;
  }
  return false;
}

/// The columns that a line names, if it is the header of an edge list. States may be called `start`
/// or `from_a` too, so the first transition must bear the names out.
std::optional<EdgeColumns> named_columns(const LineReader& line, const MatrixReading& reading) {
  Cells header = header_cells(line);
  LineReader below = line;
  Cells first;
  if (below.next_skipping('#')) split_cells(below, separator_of(line.text()), first);
  // R writes no name over the numbers of its rows.
  if (first.size() == header.size() + 1 && parse_whole(first.front()))
    header.insert(header.begin(), "");
  const bool may_be_title = line.is_comment() || first.size() != header.size();
  first.resize(std::max(first.size(), header.size()));
  Places to = columns_for({Term::to, Term::after}, header);
  Places from = to.empty() ? columns_for({Term::from, Term::before}, header)
                           : columns_for({Term::from, Term::before, Term::current}, header);
  if (to.empty()) to = columns_for({Term::current}, header);
  Places weights = weight_columns(header, reading.normalize);
  // As in `state,next_state,probability`.
  if (from.empty() && to == Places{1} && lowercase(header[0]) == "state" && !weights.empty())
    from = {0};
  if (from.empty() || to.empty() || (is_plainly_an_edge(header) && is_borne_out(line, header)))
    return std::nullopt;
  const bool is_named = !weights.empty();
  for (std::size_t column = 0; !is_named && column < header.size(); ++column) {
    if (column != from[0] && column != to[0] && !header[column].empty() && is_number(first[column]))
      weights.push_back(column);
  }
  const bool is_clear = from.size() == 1 && to.size() == 1 && weights.size() == 1;
  if (!is_clear && may_be_title) return std::nullopt;
  if (std::none_of(first.begin() + 1, first.end(), is_word)) {
    // The line below could be a row of a matrix, with a label or without.
    const std::size_t states = header.size() - std::ranges::count(header, "");
    const bool may_be_square = !is_named && lines_after(line, states + 1) <= states;
    const bool ends_may_be_states =
        std::min(from[0], to[0]) > 0 &&
        (!is_named || first[0] == header[from[0]] || first[0] == header[to[0]]);
    // Where the rows must sum to 1, they will show if it is no matrix.
    const bool is_in_doubt = to[0] == from[0] + 1 && reading.normalize && !reading.labels;
    const bool is_matrix = is_word(first[0])
                               ? !is_clear || may_be_square || ends_may_be_states
                               : from.size() + to.size() > 2 || (may_be_square && !is_in_doubt);
    if (is_matrix) return std::nullopt;
    if (may_be_square)
      fail(
          "this may name the states of a matrix, or the columns of an edge list; use "
          "`labels=header` for the one, or call the weights 'count' for the other");
  }
  return EdgeColumns{only_one(from, header, "the state before a step", "from"),
                     only_one(to, header, "the state after a step", "to"),
                     only_one(weights, header, "the weights", "probability"), header};
}

/// Finds a column by which transitions repeat, as when several chains share a file.
class RepeatWatch {
 public:
  explicit RepeatWatch(std::size_t column) : column_(column) {}

  void add(State from, State to, const Cells& cells) {
    const auto [value, is_new] = values_.try_emplace(cells[column_], values_.size());
    // A column in which every line differs only tells the lines apart.
    repeats_ = repeats_ || !is_new;
    const auto first = value_of_edge_.try_emplace({from, to}, value->second).first;
    parts_edges_ = parts_edges_ || first->second != value->second;
  }

  std::string doubt(const Cells& names) const {
    if (!repeats_ || !parts_edges_) return {};
    return fmt::format(
        "the transitions repeat by the column {}, so this may be several chains, or counts to add "
        "up; keep the lines of one chain, or delete that column",
        in_quotes(names[column_]));
  }

 private:
  std::size_t column_;
  std::unordered_map<std::string, std::size_t> values_;
  std::map<std::pair<State, State>, std::size_t> value_of_edge_;
  bool repeats_ = false;
  bool parts_edges_ = false;
};

/// A slip in one label makes a new state, which is then at only one end of the transitions.
void watch_for_two_spellings(const MatrixReading& reading, ChainDraft& draft) {
  const auto& labels = draft.chain.labels;
  std::vector<std::bitset<2>> ends(labels.size());
  const std::size_t left = reading.by_columns ? 1 : 0;
  for (const MatrixEntries::Entry& entry : draft.entries.all()) {
    ends[entry.row].set(0);
    ends[entry.column].set(1);
  }
  if (std::ranges::all_of(ends, &std::bitset<2>::all)) return;
  std::unordered_map<std::string, std::size_t> first_alike;
  for (std::size_t state = 0; state < labels.size(); ++state) {
    const auto other = first_alike.try_emplace(loose_name(labels[state]), state).first->second;
    const auto both = ends[state] & ends[other];
    if (other == state || both.all()) continue;
    draft.doubt = message(
        "{} and {} may be one state; if so, spell it one way, and if they are two, use "
        "`labels=name`",
        in_quotes(labels[other]), in_quotes(labels[state]));
    if (!both[left]) throw InputError(draft.doubt);
  }
}

/// From the line after the present one.
ChainDraft read_edges(LineReader lines, char separator, const EdgeColumns& columns,
                      const MatrixReading& reading) {
  ChainDraft draft{.empty_rows = EmptyRows::noted,
                   .names_its_direction = !columns.names[columns.to].empty()};
  NamedStates state_of(draft);
  const auto state = [&](const std::string& label) {
    if (label.empty()) fail("a state is missing; give both ends of the transition");
    return state_of(label);
  };
  EntryReader entries(separator, reading.decimal_mark);
  const std::size_t count = columns.names.size();
  std::vector<RepeatWatch> extras;
  for (std::size_t column = 0; column < count; ++column) {
    if (column != columns.from && column != columns.to && column != columns.weight &&
        !columns.names[column].empty())
      extras.emplace_back(column);
  }
  for (Cells cells; lines.next();) {
    if (lines.text().starts_with("# ")) continue;
    split_cells(lines, separator, cells);
    if (lines.is_comment() && cells.size() != count) continue;
    on_line(lines, [&] {
      if (cells.size() > count)
        fail("there are {} cells under a header of {}; put a label with a comma in quotes",
             cells.size(), count);
      cells.resize(count);
      const State from = state(cells[columns.from]);
      const State to = state(cells[columns.to]);
      entries.add(from, to, cells[columns.weight], draft.entries);
      for (RepeatWatch& extra : extras) extra.add(from, to, cells);
    });
  }
  draft.doubt = entries.doubt();
  for (const RepeatWatch& extra : extras) {
    if (draft.doubt.empty()) draft.doubt = extra.doubt(columns.names);
  }
  if (reading.labels != TableLabels::name)
    at_place(lines.name(), [&] { watch_for_two_spellings(reading, draft); });
  return draft;
}

/// Titles and a header are passed over, up to the first line with a weight or with a state.
ChainDraft read_unnamed_edges(LineReader above, char separator, const MatrixReading& reading) {
  Cells cells;
  for (LineReader line = above; line.next_skipping('#'); above = line) {
    split_cells(line, separator, cells);
    const bool has_weight = cells.size() == 3 && is_number(cells[2]) && cells[2] != "0";
    if (has_weight || (cells.size() > 1 && is_borne_out(line, cells))) break;
    if (cells.size() == 3 && time_named(cells[0]) > time_named(cells[1]) && !reading.by_columns)
      fail("{}: the state after a step seems to come first; call the two columns 'from' and 'to'",
           line.place());
  }
  return read_edges(above, separator, {.names = Cells(3)}, reading);
}

}  // namespace

std::optional<ChainDraft> parse_edge_list(const LineReader& top, const MatrixReading& reading) {
  constexpr int longest_title = 20;
  LineReader line = top;
  for (int seen = 0; seen < longest_title && line.next(); ++seen) {
    const char separator = separator_of(line.text());
    if (const auto columns = on_line(line, [&] { return named_columns(line, reading); }))
      return read_edges(line, separator, *columns, reading);
    if (line.is_comment()) continue;
    const Cells cells = cells_of(line);
    if (LineReader next = line; is_plainly_an_edge(cells) && next.next_skipping('#')) {
      // Over the sizes of groups, pandas writes 0.
      const bool is_header = cells[2] == "0" && is_word(cells[0]) && !is_borne_out(line, cells);
      if (is_header || is_plainly_an_edge(cells_of(next)))
        return read_unnamed_edges(top, separator, reading);
    }
    if (cells.size() > 1 && std::all_of(cells.begin() + 1, cells.end(), is_number)) break;
  }
  return std::nullopt;
}

}  // namespace ladders
