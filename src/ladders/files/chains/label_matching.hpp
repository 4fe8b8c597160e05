#pragma once

#include "ladders/files/text/cells.hpp"
#include "ladders/markov/chain/chain_draft.hpp"

namespace ladders {

/// The names along the two sides of a table.
struct TableSides {
  Cells rows;
  Cells columns;
  /// The heading of the rows, as a cross table has one, or of both sides, as in `from\to`.
  std::string corner;
};

/// Without what programs and typists change in a name: its case, the form of its accents, R's
/// points for spaces, and pandas's 1.0 for 1.
std::string loose_name(std::string_view name);

/// Whether they count up from 0 or from 1, as a program's labels do when it is given none.
bool is_default_numbering(const Cells& labels);
/// The same, or R's `V1` or `X1` or a spreadsheet's `Column1`, and so on upwards.
bool is_default_header(const Cells& columns);

/// Gives the draft its states: those of the rows, and then any that only have a column. Returns the
/// state of each column. Throws `InputError` if that is in doubt.
std::vector<State> match_sides(const TableSides& sides, const MatrixReading& reading,
                               ChainDraft& draft);

/// For a table that has both empty cells and zeros. `which` names the first empty one.
void doubt_empty_cell(std::string_view which, const MatrixReading& reading, ChainDraft& draft);
/// Once the draft has its entries, refuses it, or gives it a doubt, if it seems to hold totals or
/// its corner says that it is transposed.
void check_table(const TableSides& sides, const MatrixReading& reading, ChainDraft& draft);

}  // namespace ladders
