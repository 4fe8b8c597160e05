#pragma once

#include "ladders/files/text/cells.hpp"
#include "ladders/markov_chain.hpp"

namespace ladders {

/// As much of a dense table as tells where its labels are.
struct TableOutline {
  /// The first line, without the empty cells at its end.
  Cells first;
  /// The first cell of each later line.
  Cells column;
  /// Of the whole table.
  std::size_t width = 0;

  /// Whether the first line, and the last, end with an empty cell within the table.
  bool first_ends_blank = false;
  bool last_ends_blank = false;
};

struct LabelGuess {
  TableLabels labels = TableLabels::none;
  /// For `ChainDraft::doubt`.
  std::string doubt;
};

/// Words are labels. Where labels are numbers, the shape tells them from entries.
LabelGuess guess_labels(const TableOutline& table);

}  // namespace ladders
