#include "ladders/presentation/wording/matrix_view.hpp"

#include <numeric>

namespace ladders {

std::size_t MatrixView::column_of(std::int32_t state) const {
  return std::ranges::lower_bound(columns, state) - columns.begin();
}

std::vector<const Number*> MatrixView::dense_row(std::size_t place) const {
  std::vector<const Number*> row(columns.size());
  auto entry = std::ranges::lower_bound(entries, rows[place], {}, &MatrixEntry::from_state);
  for (; entry != entries.end() && entry->from_state == rows[place]; ++entry)
    row[column_of(entry->to_state)] = &entry->value;
  return row;
}

MatrixView view_of(const TransitionMatrix& matrix) {
  std::vector<std::int32_t> all(matrix.states.size());
  std::iota(all.begin(), all.end(), 0);
  return {matrix.rows, matrix.fundamental ? matrix.fundamental->transient : all, matrix.entries,
          [&matrix](std::int32_t state) { return state_name(matrix.states[state]); }};
}

MatrixView view_of(const ChainAnalysis& result) {
  const ChainAnalysis::Fundamental& matrix = result.fundamental.value();
  return {matrix.transient, matrix.transient, matrix.entries,
          [&result](std::int32_t state) { return result.chain.label(state); }};
}

}  // namespace ladders
