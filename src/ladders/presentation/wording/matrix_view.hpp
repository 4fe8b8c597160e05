#pragma once

#include <functional>
#include <span>

#include "ladders/base/words/names.hpp"
#include "ladders/chain_analysis.hpp"

namespace ladders {

/// A result's sparse matrix as the grid that every format shows. It refers to the result.
struct MatrixView {
  /// Rising numbers of states.
  std::vector<std::int32_t> rows;
  std::vector<std::int32_t> columns;
  std::span<const MatrixEntry> entries;
  std::function<std::string(std::int32_t state)> name;

  /// Where a state stands among the columns.
  std::size_t column_of(std::int32_t state) const;
  /// By column, the entries of the row at this place; null for 0.
  std::vector<const Number*> dense_row(std::size_t place) const;
};

MatrixView view_of(const TransitionMatrix& matrix);
/// Of its fundamental matrix, which it must have.
MatrixView view_of(const ChainAnalysis& result);

}  // namespace ladders
