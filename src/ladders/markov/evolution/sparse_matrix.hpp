#pragma once

#include <span>

#include "ladders/base/work/work.hpp"
#include "ladders/markov/chain/chain.hpp"

namespace ladders {

/// Rows of probabilities, as parts over one scale. Columns rise along a row, and no entry is zero.
template <class T>
struct SparseMatrix {
  std::vector<std::size_t> row_begin{0};
  std::vector<State> columns;
  std::vector<T> parts;
  T scale{1};

  State row_count() const { return static_cast<State>(row_begin.size() - 1); }
  void add(State column, T part) {
    if (is_zero(part)) return;
    columns.push_back(column);
    parts.push_back(std::move(part));
  }
  void end_row() { row_begin.push_back(columns.size()); }
};

/// From each state, the steps that lead to one of the `targets`.
template <class T>
SparseMatrix<T> step_matrix(const Chain& chain, const Flags& targets);

/// Where one turn leads from each of `rows`. A state that begins no turn gets an empty row.
template <class T>
SparseMatrix<T> turn_rows(const Chain& chain, std::span<const State> rows, Work& work);
/// The same among some rising `states`, which lead to no others, numbered by their places there.
template <class T>
SparseMatrix<T> turn_matrix_among(const Chain& chain, std::span<const State> states, Work& work);
/// The chain whose step is a turn, among `states`, which lead to no others, in their order.
Chain chain_of_turns(const Chain& chain, const std::vector<State>& states, Work& work);

/// About how many multiplications repeated squaring takes; infinite where it is out of the
/// question.
double squaring_cost(State states, std::int64_t power);

/// `rows` times a power of the square `matrix`, by stepping or by squaring, whichever is cheaper.
template <class T>
SparseMatrix<T> times_power(SparseMatrix<T> rows, const SparseMatrix<T>& matrix, std::int64_t power,
                            Work& work);

}  // namespace ladders
