// Dense tables, as R, pandas, NumPy and spreadsheets write them, and edge lists.

#include <algorithm>
#include <set>
#include <span>
#include <unordered_map>
#include <utility>

#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"
#include "ladders/io/cells.hpp"
#include "ladders/io/chain_file.hpp"

namespace ladders {
namespace {

/// Where commas do not separate cells, one in a number is its decimal point.
std::string_view with_decimal_point(std::string& cell) {
  if (cell.find(',') != std::string::npos) std::ranges::replace(cell, ',', '.');
  return cell;
}

bool is_entry(std::string cell) {
  if (cell.ends_with('%')) cell.pop_back();
  return cell.size() > 200 || Rational::parse(trim(with_decimal_point(cell))).has_value();
}

struct EdgeColumns {
  std::size_t from;
  std::size_t to;
  std::size_t probability;
  std::size_t count;
};

std::optional<EdgeColumns> edge_columns(const Cells& header) {
  const auto column = [&](std::initializer_list<std::string_view> names) {
    return static_cast<std::size_t>(std::ranges::find_if(header,
                                                         [&](const std::string& cell) {
                                                           return std::ranges::count(
                                                                      names, lowercase(cell)) > 0;
                                                         }) -
                                    header.begin());
  };
  const EdgeColumns columns{column({"from", "source", "from_state"}),
                            column({"to", "target", "to_state"}),
                            column({"probability", "prob", "p", "weight", "count"}), header.size()};
  return std::max({columns.from, columns.to, columns.probability}) < header.size()
             ? std::optional(columns)
             : std::nullopt;
}

ChainDraft parse_edge_list(LineReader lines, const EdgeColumns& columns) {
  const char separator = separator_of(lines.text());
  ChainDraft draft;
  std::unordered_map<std::string, State> state_of;
  const auto state = [&](const std::string& label) {
    if (label.empty()) fail("a state is missing; give both ends of the transition");
    const auto [entry, is_new] = state_of.try_emplace(label, state_of.size());
    if (is_new) draft.chain.labels.push_back(label);
    return entry->second;
  };
  for (Cells cells; lines.next();) {
    split_cells(lines, separator, cells);
    if (lines.is_comment() && (lines.text().starts_with("# ") || cells.size() != columns.count))
      continue;
    on_line(lines, [&] {
      if (cells.size() > columns.count)
        fail("there are {} cells under a header of {}; put a label with a comma in quotes",
             cells.size(), columns.count);
      cells.resize(columns.count);
      const State from = state(cells[columns.from]);
      draft.entries.add(from, state(cells[columns.to]),
                        with_decimal_point(cells[columns.probability]));
    });
  }
  draft.state_count = state_of.size();
  return draft;
}

/// A table's lines, and what the last of them, which is surely a row, shows of its layout.
struct DenseLayout {
  std::vector<LineReader> lines;
  /// NumPy's header.
  std::optional<LineReader> comment;
  char separator = ',';
  std::size_t width = 0;
  /// Empty columns before the table.
  std::size_t margin = 0;

  explicit DenseLayout(LineReader reader) {
    while (reader.next()) {
      // A row may have a label that begins with a hash sign.
      const Cells cells = reader.text().starts_with('#') && !reader.text().starts_with("# ")
                              ? cells_of(reader)
                              : Cells{};
      if (!reader.is_comment() || (!lines.empty() && cells.size() > 1 && is_entry(cells.back()))) {
        lines.push_back(reader);
      } else if (lines.empty()) {
        comment = reader;
      }
    }
    if (lines.empty()) fail("{}: there are only comments in it; add the matrix", reader.name());
    separator = separator_of(lines.back().text());
    const Cells last = cells(lines.back());
    margin = std::ranges::find_if(last, [](const std::string& cell) { return !cell.empty(); }) -
             last.begin();
    width = last.size() - margin;
  }

  void split(const LineReader& line, Cells& all) const {
    split_cells(line, separator, all);
    for (std::size_t skipped = 0; skipped < margin && !all.empty() && all.front().empty();
         ++skipped)
      all.erase(all.begin());
  }
  Cells cells(const LineReader& line) const {
    Cells all;
    split(line, all);
    return all;
  }
};

bool is_title(const DenseLayout& layout, const LineReader& line) {
  const Cells cells = layout.cells(line);
  if (std::ranges::all_of(cells, is_entry)) return false;
  if (cells.size() + 1 < layout.width ||
      (cells.size() == 1 && layout.width == 2 && layout.lines.size() > 2))
    return true;
  // Words with spaces between them split into any number of cells.
  return layout.separator == ' ' && cells.size() > layout.width &&
         !is_entry(cells[cells.size() - 2]);
}

struct Labelling {
  Cells columns;
  bool has_row_labels = false;
};

/// Whether a line of numbers names columns, as pandas's `0,1,2` does: they are whole, and rise.
bool is_numbering(const Cells& cells) {
  std::optional<std::int64_t> previous;
  return std::ranges::all_of(cells, [&](const std::string& cell) {
    return std::exchange(previous, parse_whole(cell)) < parse_whole(cell);
  });
}

/// Takes off the header, if there is one. Where labels are numbers, the counts tell them from
/// entries, as the matrix is square.
Labelling take_header(DenseLayout& layout) {
  const std::size_t lines = layout.lines.size();
  Cells first = layout.cells(layout.lines.front());
  const Cells last = layout.cells(layout.lines.back());
  if (first.empty() || last.empty()) return {};
  const bool is_labelled = !is_entry(last.front());
  const bool begins_with_word = !is_entry(first.front());
  const bool has_words = std::none_of(first.begin() + 1, first.end(), is_entry) &&
                         (first.size() > 1 || begins_with_word);

  const bool lacks_corner = first.size() + 1 == layout.width && lines == layout.width &&
                            (has_words || is_labelled || is_numbering(first));
  // Without this, a first entry that is missing or mistyped would turn its row into a header.
  const auto labels_its_row = [&](const std::string& label, const LineReader& line) {
    const Cells cells = layout.cells(line);
    return !cells.empty() && cells.front() == label;
  };
  const bool has_labels = has_words || is_labelled ||
                          is_numbering({first.begin() + 1, first.end()}) ||
                          std::ranges::equal(std::span(first).subspan(1),
                                             std::span(layout.lines).subspan(1), labels_its_row);
  const bool has_corner = first.size() == layout.width && has_labels &&
                          (first.front().empty() || (lines == layout.width && begins_with_word) ||
                           (is_labelled && has_words));
  const bool is_bare_header =
      !is_labelled &&
      (has_words || (lines == layout.width + 1 && (begins_with_word || is_numbering(first))));
  if (!lacks_corner && !has_corner && !is_bare_header) return {{}, is_labelled};
  layout.lines.erase(layout.lines.begin());
  if (has_corner) first.erase(first.begin());
  return {first, lacks_corner || has_corner};
}

/// For each column, its state. Columns may have the rows' labels in another order, or, as R's `V1`
/// and pandas's `0` do, just count along.
std::vector<State> match_columns(const Cells& columns, const Cells& rows, std::string_view name) {
  std::unordered_map<std::string_view, State> state_of;
  for (const std::string& label : rows) state_of.emplace(label, state_of.size());
  const auto is_known = [&](const std::string& label) { return state_of.contains(label); };
  const bool by_label = state_of.size() == rows.size() && std::ranges::all_of(columns, is_known) &&
                        std::set(columns.begin(), columns.end()).size() == columns.size();
  std::vector<State> states;
  for (State column = 0; column < columns.size(); ++column) {
    states.push_back(by_label ? state_of[columns[column]] : column);
    if (!by_label && is_known(columns[column]) && columns[column] != rows[column] &&
        !is_numbering(rows)) {
      fail(
          "{}: the rows and the columns are labelled differently, and {} is out of place; give "
          "both the same states",
          name, in_quotes(columns[column]));
    }
  }
  return states;
}

ChainDraft parse_dense(const LineReader& reader) {
  DenseLayout layout(reader);
  while (layout.lines.size() > 1 && is_title(layout, layout.lines.front()))
    layout.lines.erase(layout.lines.begin());
  Labelling labelling = take_header(layout);
  const std::size_t size = layout.lines.size();
  const std::size_t skipped = labelling.has_row_labels ? 1 : 0;
  if (labelling.columns.empty() && layout.comment) {
    LineReader header(layout.comment->text().substr(1), reader.name());
    if (header.next() && layout.cells(header).size() == size && size > 1)
      labelling.columns = layout.cells(header);
  }

  Cells cells;
  const auto read_row = [&](const LineReader& line) {
    layout.split(line, cells);
    if (cells.size() == size + skipped) return;
    fail(
        "{}: this row has {} {} in a table of {}; a transition matrix is square, with no entry "
        "missing (an edge list needs the header from,to,probability)",
        line.place(), cells.size() - std::min(skipped, cells.size()),
        cells.size() == skipped + 1 ? "entry" : "entries", counted(size, "row"));
  };
  // The labels are needed first. Without any, one row shows whether the table is square.
  Cells row_labels;
  for (std::size_t row = 0; row < size && (row == 0 || labelling.has_row_labels); ++row) {
    read_row(layout.lines[row]);
    if (labelling.has_row_labels) row_labels.push_back(cells.front());
  }
  if (size == 0 || (!labelling.columns.empty() && labelling.columns.size() != size)) {
    fail("{}: the header names {} over {}; a transition matrix is square", reader.name(),
         counted(labelling.columns.size(), "state"), counted(size, "row"));
  }
  // A row index that only counts along says less than names over the columns, unless those are R's.
  const bool counts_along = !row_labels.empty() &&
                            (row_labels.front() == "0" || row_labels.front() == "1") &&
                            is_numbering(row_labels);
  const bool has_names = !labelling.columns.empty() && labelling.columns.front() != "V1" &&
                         !is_entry(labelling.columns.front());
  ChainDraft draft{
      .chain = {.labels = row_labels.empty() || (counts_along && has_names) ? labelling.columns
                                                                            : row_labels},
      .state_count = size};
  std::vector<State> state_of_column =
      match_columns(labelling.columns, draft.chain.labels, reader.name());
  for (auto column = static_cast<State>(state_of_column.size()); column < size; ++column)
    state_of_column.push_back(column);

  draft.entries.reserve(std::min<std::size_t>(size * size, limits::file_bytes / 16));
  for (State row = 0; row < size; ++row) {
    read_row(layout.lines[row]);
    on_line(layout.lines[row], [&] {
      for (State column = 0; column < size; ++column)
        draft.entries.add(row, state_of_column[column],
                          with_decimal_point(cells[column + skipped]));
    });
  }
  return draft;
}

}  // namespace

ChainDraft parse_chain_table(LineReader lines) {
  constexpr int longest_title = 20;
  LineReader ahead = lines;
  for (int seen = 0; seen < longest_title && ahead.next(); ++seen) {
    const Cells cells = cells_of(ahead);
    if (const auto columns = edge_columns(cells)) return parse_edge_list(ahead, *columns);
    if (cells.size() > 1 && std::all_of(cells.begin() + 1, cells.end(), is_entry)) break;
  }
  return parse_dense(lines);
}

}  // namespace ladders
