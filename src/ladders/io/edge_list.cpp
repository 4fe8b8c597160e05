// A table with a line for each transition.

#include <algorithm>
#include <bitset>
#include <cctype>
#include <map>
#include <unordered_map>

#include "ladders/base/words.hpp"
#include "ladders/io/cells.hpp"
#include "ladders/io/chain_file.hpp"
#include "ladders/io/entry_reader.hpp"
#include "ladders/io/label_matching.hpp"
#include "ladders/io/vocabulary.hpp"

namespace ladders {
namespace {

struct EdgeColumns {
  std::size_t from = 0;
  std::size_t to = 1;
  std::size_t weight = 2;
  /// Of every column; empty for one that only numbers the lines.
  Cells names;

  bool is_extra(std::size_t column) const {
    return column != from && column != to && column != weight && !names[column].empty();
  }
};

/// The first with that very name, or else the first whose name has such a word in it.
std::optional<std::size_t> column_for(Term term, const Cells& header) {
  auto found = std::ranges::find(header, term, term_named);
  if (found == header.end())
    found = std::ranges::find(header, term, [](const std::string& name) {
      return term_within(name, {Term::from, Term::to, Term::before, Term::after, Term::weight});
    });
  return found == header.end() ? std::nullopt : std::optional<std::size_t>(found - header.begin());
}

std::size_t lines_after(LineReader lines, std::size_t most) {
  std::size_t count = 0;
  while (count < most && lines.next_skipping('#')) ++count;
  return count;
}

/// The columns that a line names, if it is the header of an edge list. States may be called `start`
/// or `from_a` too, so the first transition must bear the names out.
std::optional<EdgeColumns> named_columns(const LineReader& line) {
  Cells header = header_cells(line);
  LineReader below = line;
  Cells first;
  if (below.next_skipping('#')) split_cells(below, separator_of(line.text()), first);
  // R writes no name over the numbers of its rows.
  if (first.size() == header.size() + 1 && parse_whole(first.front()))
    header.insert(header.begin(), "");
  auto from = column_for(Term::from, header);
  auto to = column_for(Term::to, header);
  if (!from) from = column_for(Term::before, header);
  if (!to) to = column_for(Term::after, header);
  // As in `state,next_state,probability`.
  if (!from && to == 1 && lowercase(header.front()) == "state" && column_for(Term::weight, header))
    from = 0;
  if (!from || !to) return std::nullopt;
  first.resize(std::max(first.size(), header.size()));
  const bool labels_a_row = first.front() == header[*from] || first.front() == header[*to];
  if (const auto weight = column_for(Term::weight, header);
      weight && !(labels_a_row && std::min(*from, *to) > 0 && is_number(first[*to])))
    return EdgeColumns{*from, *to, *weight, header};
  // The weight may have any name, if only one column can hold it.
  std::vector<std::size_t> numeric;
  for (std::size_t column = 0; column < header.size(); ++column) {
    if (column != *from && column != *to && !header[column].empty() && is_number(first[column]))
      numeric.push_back(column);
  }
  const bool may_be_dense =
      is_number(first[*to]) && (labels_a_row || lines_after(line, 4) <= 3 ||
                                (!is_number(first.front()) && std::min(*from, *to) > 0));
  if (numeric.size() != 1 || may_be_dense) return std::nullopt;
  return EdgeColumns{*from, *to, numeric.front(), header};
}

/// Two names and a number are no row of a matrix, whatever their header.
bool is_plainly_an_edge(const Cells& cells) {
  const auto is_name = [](const std::string& cell) {
    return !cell.empty() && std::isalpha(static_cast<unsigned char>(cell.front())) != 0 &&
           term_named(cell) != Term::missing;
  };
  return cells.size() == 3 && is_name(cells[0]) && is_name(cells[1]) && is_number(cells[2]);
}

/// Finds a column by which transitions repeat, as when several chains share a file.
class RepeatWatch {
 public:
  explicit RepeatWatch(const EdgeColumns& columns) : columns_(columns) {
    for (std::size_t column = 0; column < columns.names.size(); ++column) {
      if (columns.is_extra(column)) extras_.push_back({column});
    }
  }

  void add(State from, State to, const Cells& cells) {
    for (Extra& extra : extras_) {
      const auto [value, is_new] =
          extra.values.try_emplace(cells[extra.column], extra.values.size());
      extra.repeats = extra.repeats || !is_new;
      const auto first = extra.value_of_edge.try_emplace({from, to}, value->second).first;
      extra.parts_edges = extra.parts_edges || first->second != value->second;
    }
  }

  std::string doubt() const {
    // A column in which every line differs only tells the lines apart.
    const auto found = std::ranges::find_if(
        extras_, [](const Extra& extra) { return extra.repeats && extra.parts_edges; });
    if (found == extras_.end()) return {};
    return fmt::format(
        "the transitions repeat by the column {}, so this may be several chains, or counts to add "
        "up; "
        "keep the lines of one chain, or delete that column",
        in_quotes(columns_.names[found->column]));
  }

 private:
  struct Extra {
    std::size_t column;
    std::unordered_map<std::string, std::size_t> values;
    std::map<std::pair<State, State>, std::size_t> value_of_edge;
    bool repeats = false;
    bool parts_edges = false;
  };

  const EdgeColumns& columns_;
  std::vector<Extra> extras_;
};

/// A slip in one label makes a new state, which is then at only one end of the transitions.
void note_labels_alike(ChainDraft& draft) {
  const auto& labels = draft.chain.labels;
  std::vector<std::bitset<2>> ends(labels.size());
  for (const MatrixEntries::Entry& entry : draft.entries.all()) {
    ends[entry.row].set(0);
    ends[entry.column].set(1);
  }
  if (std::ranges::all_of(ends, &std::bitset<2>::all)) return;
  std::unordered_map<std::string, std::size_t> first_alike;
  for (std::size_t state = 0; state < labels.size(); ++state) {
    const std::size_t other =
        first_alike.try_emplace(loose_name(labels[state]), state).first->second;
    if (other != state && !(ends[state].all() && ends[other].all()))
      add_note(draft.notes, fmt::format("{} and {} are spelled differently, and so are two states",
                                        in_quotes(labels[other]), in_quotes(labels[state])));
  }
}

/// From the line after the present one.
ChainDraft read_edges(LineReader lines, char separator, const EdgeColumns& columns,
                      const MatrixReading& reading) {
  ChainDraft draft{.empty_rows = EmptyRows::noted};
  std::unordered_map<std::string, State> state_of;
  const auto state = [&](const std::string& label) {
    if (label.empty()) fail("a state is missing; give both ends of the transition");
    const auto [entry, is_new] = state_of.try_emplace(label, state_of.size());
    if (is_new) draft.chain.labels.push_back(label);
    return entry->second;
  };
  EntryReader entries(separator, reading.decimal_mark);
  RepeatWatch repeats(columns);
  const std::size_t count = columns.names.size();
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
      repeats.add(from, to, cells);
    });
  }
  draft.state_count = state_of.size();
  note_labels_alike(draft);
  draft.doubt = entries.doubt().empty() ? repeats.doubt() : entries.doubt();
  return draft;
}

}  // namespace

std::optional<ChainDraft> parse_edge_list(LineReader lines, const MatrixReading& reading) {
  constexpr int longest_title = 20;
  LineReader before = lines;
  for (int seen = 0; seen < longest_title && lines.next(); ++seen, before = lines) {
    const char separator = separator_of(lines.text());
    if (const auto columns = named_columns(lines))
      return read_edges(lines, separator, *columns, reading);
    if (lines.is_comment()) continue;
    const Cells cells = cells_of(lines);
    LineReader next = lines;
    if (is_plainly_an_edge(cells) && next.next_skipping('#') &&
        is_plainly_an_edge(cells_of(next))) {
      ChainDraft draft = read_edges(before, separator, {.names = Cells(3)}, reading);
      draft.notes.emplace_back(
          "its columns are taken as from, to and probability; a header with those names would say "
          "so");
      return draft;
    }
    if (cells.size() > 1 && std::all_of(cells.begin() + 1, cells.end(), is_number)) break;
  }
  return std::nullopt;
}

}  // namespace ladders
