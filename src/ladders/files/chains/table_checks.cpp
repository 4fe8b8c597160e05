// Misreadings of a table that normalizing would hide.

#include <algorithm>

#include "ladders/base/words/names.hpp"
#include "ladders/files/chains/label_matching.hpp"
#include "ladders/files/text/vocabulary.hpp"
#include "ladders/markov/chain/row_sums.hpp"

namespace ladders {
namespace {

TableLabels labels_of(const TableSides& sides) {
  if (sides.rows.empty()) return sides.columns.empty() ? TableLabels::none : TableLabels::header;
  return sides.columns.empty() ? TableLabels::column : TableLabels::both;
}

void watch_for_totals(const TableSides& sides, const MatrixReading& reading, ChainDraft& draft) {
  // These two are often given for another reason, so totals that are called so are still refused.
  const bool is_pairing =
      reading.labels == TableLabels::name || reading.labels == TableLabels::position;
  if (reading.labels && !is_pairing) return;
  const RowSums sums(draft, reading);
  const bool has_both_sides =
      labels_of(sides) == TableLabels::both && draft.empty_rows == EmptyRows::noted;
  for (State state = 0; state < draft.state_count; ++state) {
    const bool is_named =
        !draft.chain.labels.empty() && term_named(draft.chain.labels[state]) == Term::total;
    // Only the last row, and the last column, can be told by their figures alone.
    const bool is_last = state + 1 == draft.state_count || state + 1 == sides.rows.size();
    if (!is_named && (!is_last || is_pairing)) continue;
    const bool lacks_row = has_both_sides && state >= sides.rows.size();
    const bool lacks_column = has_both_sides && !lacks_row && !sums.has_column(state);
    // A name leaves less doubt, so the figures may be rounded, and one side is enough.
    const double slack = is_named ? 0.03 : 1e-6;
    const bool as_column = lacks_column || sums.is_column_of_totals(state, slack);
    if (!as_column && !is_named) continue;
    const bool as_row = lacks_row || sums.is_row_of_totals(state, slack);
    if (!as_row && !(is_named && as_column)) continue;
    draft.doubt = message(
        "{} seems to hold the totals of the others; delete the totals or, if it is a state, {}",
        draft.chain.labels.empty() ? "the last row and column"
                                   : in_quotes(draft.chain.labels[state]),
        is_pairing ? "give it another name"
                   : message("use `labels={}`", name_of(labels_of(sides))));
    // Shares with a row for all states together still sum to 1.
    if (is_named && lacks_column) throw InputError(draft.doubt);
    return;
  }
}

}  // namespace

void doubt_empty_cell(std::string_view which, const MatrixReading& reading, ChainDraft& draft) {
  if (draft.doubt.empty() && reading.normalize)
    draft.doubt = fmt::format(
        "{} is empty where others hold 0, so its figure may be lost; fill in every cell (in "
        "pandas, with fillna(0))",
        which);
}

void check_table(const TableSides& sides, const MatrixReading& reading, ChainDraft& draft) {
  watch_for_totals(sides, reading, draft);
  const auto headings = split(sides.corner, "\\/");
  if (headings.empty() || reading.by_columns) return;
  const int step = (headings.size() > 1 ? time_named(headings[1]) : 0) - time_named(headings[0]);
  draft.names_its_direction = step > 0;
  if (step >= 0) return;
  draft.doubt = message(
      "by the heading {}, a row is the state after a step; if so, use `by_columns=true`, and if "
      "not, change that heading to 'from'",
      in_quotes(sides.corner));
  if (RowSums(draft, reading).is_transposed(1e-9)) throw InputError(draft.doubt);
}

}  // namespace ladders
