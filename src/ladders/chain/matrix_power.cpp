#include <algorithm>
#include <cmath>
#include <utility>

#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"
#include "ladders/chain/sparse_matrix.hpp"

namespace ladders {
namespace {

/// A dense row that remembers which of its columns were touched.
template <class T>
class RowSum {
 public:
  void add_multiple(const T& factor, const SparseMatrix<T>& matrix, State row) {
    values_.resize(matrix.row_count());
    touched_.resize(matrix.row_count());
    for (auto k = matrix.row_begin[row]; k < matrix.row_begin[row + 1]; ++k) {
      const State column = matrix.columns[k];
      if (!std::exchange(touched_[column], 1)) columns_.push_back(column);
      add_product(values_[column], factor, matrix.parts[k]);
    }
  }

  /// Doubles are scaled to sum to 1, or squaring would double their rounding error each time.
  void move_to(SparseMatrix<T>& matrix) {
    std::ranges::sort(columns_);
    if constexpr (!is_exact<T>) {
      double total = 0;
      for (const State column : columns_) total += values_[column];
      for (const State column : columns_) {
        values_[column] = std::isnormal(values_[column]) ? values_[column] / total : 0;
      }
    }
    for (const State column : columns_) {
      touched_[column] = 0;
      matrix.add(column, std::exchange(values_[column], T{}));
    }
    columns_.clear();
    matrix.end_row();
  }

 private:
  std::vector<T> values_;
  Flags touched_;
  std::vector<State> columns_;
};

template <class T>
SparseMatrix<T> multiply(const SparseMatrix<T>& left, const SparseMatrix<T>& right, Work& work) {
  constexpr State block_rows = 128;
  std::vector<SparseMatrix<T>> blocks((left.row_count() + block_rows - 1) / block_rows);
  std::vector<RowSum<T>> sums(blocks.size() > 1 ? work.workers() : 1);
  std::atomic<std::int64_t> entries = 0;
  work.for_blocks(blocks.size(), [&](std::size_t block, std::size_t worker) {
    for (State row = block * block_rows;
         row < std::min<std::size_t>((block + 1) * block_rows, left.row_count()); ++row) {
      for (auto k = left.row_begin[row]; k < left.row_begin[row + 1]; ++k) {
        sums[worker].add_multiple(left.parts[k], right, left.columns[k]);
      }
      sums[worker].move_to(blocks[block]);
    }
    work.poll();
    if ((entries += std::ssize(blocks[block].parts)) > limits::matrix_entries) {
      fail<TooLarge>("--power: the matrix would have over {} entries; pick some rows with --rows",
                     grouped(limits::matrix_entries));
    }
  });

  SparseMatrix<T> product;
  product.scale = left.scale * right.scale;
  for (auto& block : blocks) {
    for (State row = 0; row < block.row_count(); ++row)
      product.row_begin.push_back(product.parts.size() + block.row_begin[row + 1]);
    product.columns.insert(product.columns.end(), block.columns.begin(), block.columns.end());
    std::ranges::move(block.parts, std::back_inserter(product.parts));
    block = {};
  }
  return product;
}

template <class T>
bool same_entries(const SparseMatrix<T>& a, const SparseMatrix<T>& b) {
  if (a.columns != b.columns || a.row_begin != b.row_begin) return false;
  // Rows of one entry are certainties, whatever their scale.
  return a.parts == b.parts || a.parts.size() == a.row_count();
}

}  // namespace

double squaring_cost(State states, std::int64_t power) {
  constexpr State most_states = 4000;
  return states > most_states ? infinity
                              : 3 * std::log2(static_cast<double>(power) + 1) * std::pow(states, 3);
}

template <class T>
SparseMatrix<T> times_power(SparseMatrix<T> rows, const SparseMatrix<T>& matrix, std::int64_t power,
                            Work& work) {
  const double stepping_cost =
      static_cast<double>(power) * rows.row_count() * static_cast<double>(matrix.parts.size());
  // Squaring long fractions costs more than it saves.
  if (matrix.scale == T{1} && squaring_cost(matrix.row_count(), power) < stepping_cost) {
    SparseMatrix<T> square = matrix;
    for (auto left = power; left > 0; left /= 2) {
      work.progress("Squaring the matrix", 1 - std::log2(static_cast<double>(left)) /
                                                   std::log2(static_cast<double>(power) + 1));
      if (left % 2 == 1) rows = multiply(rows, square, work);
      if (left > 1) square = multiply(square, square, work);
    }
    return rows;
  }
  for (std::int64_t done = 0; done < power; ++done) {
    work.progress("Multiplying", static_cast<double>(done) / static_cast<double>(power));
    auto next = multiply(rows, matrix, work);
    if (same_entries(next, rows)) break;
    rows = std::move(next);
  }
  return rows;
}

template SparseMatrix<double> times_power(SparseMatrix<double>, const SparseMatrix<double>&,
                                          std::int64_t, Work&);
template SparseMatrix<Rational> times_power(SparseMatrix<Rational>, const SparseMatrix<Rational>&,
                                            std::int64_t, Work&);

}  // namespace ladders
