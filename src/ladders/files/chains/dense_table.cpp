// A table with a cell for each pair of states, as R, pandas, NumPy and spreadsheets write it.

#include <algorithm>
#include <numeric>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/files/chains/chain_file.hpp"
#include "ladders/files/chains/entry_reader.hpp"
#include "ladders/files/chains/label_matching.hpp"
#include "ladders/files/chains/table_lines.hpp"

namespace ladders {
namespace {

/// Where a table's entries begin, and the labels beside them.
struct DenseLayout {
  TableSides sides;
  std::size_t first_line = 0;
  std::size_t first_column = 0;
  std::size_t rows = 0;
  std::size_t columns = 0;
};

DenseLayout layout_of(const TableOutline& table, TableLabels labels) {
  const bool has_header = labels != TableLabels::none && labels != TableLabels::column;
  const bool has_column = labels != TableLabels::none && labels != TableLabels::header;
  DenseLayout layout{.first_line = has_header ? 1U : 0U, .first_column = has_column ? 1U : 0U};
  layout.rows = table.column.size() + 1 - layout.first_line;
  layout.columns = table.width - std::min(layout.first_column, table.width);
  if (has_column) layout.sides.rows = table.column;
  if (has_column && !has_header)
    layout.sides.rows.insert(layout.sides.rows.begin(),
                             table.first.empty() ? "" : table.first.front());
  if (has_header) {
    Cells& names = layout.sides.columns = table.first;
    if (has_column && names.size() >= table.width && !names.empty()) {
      layout.sides.corner = names.front();
      names.erase(names.begin());
    }
    layout.columns = names.size();
  }
  return layout;
}

/// Gives the draft its states, and returns that of each column.
std::vector<State> add_states(const DenseLayout& layout, const MatrixReading& reading,
                              ChainDraft& draft) {
  const TableSides& sides = layout.sides;
  if (!sides.rows.empty() && !sides.columns.empty()) return match_sides(sides, reading, draft);
  if (layout.rows != layout.columns)
    fail("the table has {} and {}, and a transition matrix is square; {}",
         counted(layout.rows, "row"), counted(layout.columns, "column"),
         layout.first_column == 0 && layout.columns == layout.rows + 1
             ? message("add the row that is missing or, if the first column labels the rows, use "
                       "`labels={}`",
                       layout.first_line > 0 ? "both" : "column")
             : "add what is missing, or label both sides (an edge list needs the header "
               "from,to,probability)");
  draft.chain.labels = sides.rows.empty() ? sides.columns : sides.rows;
  draft.state_count = layout.rows;
  std::vector<State> states(layout.columns);
  std::iota(states.begin(), states.end(), 0);
  return states;
}

void read_entries(const TableLines& lines, const DenseLayout& layout,
                  const std::vector<State>& state_of_column, const MatrixReading& reading,
                  ChainDraft& draft) {
  EntryReader entries(lines.separator(), reading.decimal_mark);
  draft.entries.reserve(
      std::min<std::size_t>(layout.rows * layout.columns, limits::file_bytes / 16));
  Cells cells;
  std::optional<std::size_t> blank_line;
  bool has_zero = false;
  for (State row = 0; row < layout.rows; ++row) {
    lines.split(layout.first_line + row, cells);
    const LineReader& line = lines.line(layout.first_line + row);
    on_line(line, [&] {
      if (cells.size() != layout.first_column + layout.columns)
        fail("this row has {} where the table has {}; give every row a cell for each state",
             counted(cells.size() - std::min(layout.first_column, cells.size()), "cell"),
             counted(layout.columns, "column"));
      for (std::size_t column = 0; column < layout.columns; ++column) {
        std::string& cell = cells[layout.first_column + column];
        if (cell.empty() && !blank_line) blank_line = line.number();
        has_zero = has_zero || cell == "0";
        if (!cell.empty()) entries.add(row, state_of_column[column], cell, draft.entries);
      }
    });
  }
  if (draft.doubt.empty()) draft.doubt = entries.doubt();
  if (blank_line && has_zero)
    doubt_empty_cell(fmt::format("a cell on line {}", *blank_line), reading, draft);
}

void label_by_comment(const TableLines& lines, ChainDraft& draft) {
  Cells words = lines.comment();
  if (words.size() != draft.state_count || words.size() < 2) return;
  std::vector<std::string> quoted(words.size());
  std::ranges::transform(words, quoted.begin(), in_quotes);
  draft.notes.push_back(
      message("the words of its comment, {}, are taken as the labels of the states; if they are "
              "not, use `labels=none`",
              listed(quoted)));
  draft.chain.labels = std::move(words);
}

}  // namespace

ChainDraft parse_dense_table(const LineReader& reader, const MatrixReading& reading) {
  const TableLines lines(reader);
  const TableOutline table = lines.outline();
  const LabelGuess guess = reading.labels ? LabelGuess{*reading.labels} : guess_labels(table);
  const DenseLayout layout = layout_of(table, guess.labels);
  ChainDraft draft{.doubt = guess.doubt};
  const auto state_of_column =
      at_place(reader.name(), [&] { return add_states(layout, reading, draft); });
  if (draft.chain.labels.empty() && reading.labels != TableLabels::none)
    label_by_comment(lines, draft);
  read_entries(lines, layout, state_of_column, reading, draft);
  at_place(reader.name(), [&] { check_table(layout.sides, reading, draft); });
  return draft;
}

}  // namespace ladders
