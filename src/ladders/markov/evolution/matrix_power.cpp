#include <algorithm>
#include <cmath>
#include <utility>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/markov/evolution/sparse_matrix.hpp"
#include "ladders/markov/linear/dense_block.hpp"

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

  void move_to(SparseMatrix<T>& matrix) {
    std::ranges::sort(columns_);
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

/// Scales rows of doubles to sum to 1, or squaring would double their rounding error each time.
void rescale_rows(SparseMatrix<double>& matrix) {
  SparseMatrix<double> scaled;
  for (State row = 0; row < matrix.row_count(); ++row) {
    double total = 0;
    for (auto k = matrix.row_begin[row]; k < matrix.row_begin[row + 1]; ++k)
      total += matrix.parts[k];
    for (auto k = matrix.row_begin[row]; k < matrix.row_begin[row + 1]; ++k) {
      if (std::isnormal(matrix.parts[k])) scaled.add(matrix.columns[k], matrix.parts[k] / total);
    }
    scaled.end_row();
  }
  matrix = std::move(scaled);
}

/// The rows from `first` up to `end`, with their zeros.
std::vector<double> dense_rows(const SparseMatrix<double>& matrix, State first, State end,
                               std::size_t stride) {
  auto entries = large_vector<double>((end - first) * stride);
  for (State row = first; row < end; ++row) {
    for (auto k = matrix.row_begin[row]; k < matrix.row_begin[row + 1]; ++k)
      entries[(row - first) * stride + matrix.columns[k]] = matrix.parts[k];
  }
  return entries;
}

SparseMatrix<double> dense_product(std::vector<double> left, Block<double> right, State size) {
  const std::size_t rows = left.size() / right.stride;
  std::vector<double> entries(left.size());
  const Block<double> sum{entries.data(), right.stride};
  add_block_product(sum, {left.data(), right.stride}, right, {rows, size, size});
  SparseMatrix<double> product;
  for (std::size_t row = 0; row < rows; ++row) {
    for (State column = 0; column < size; ++column) product.add(column, sum[row][column]);
    product.end_row();
  }
  return product;
}

/// The cheaper of the two ways to multiply.
struct ProductPlan {
  double cost = 0;
  bool is_dense = false;

  template <class T>
  ProductPlan(const SparseMatrix<T>& left, const SparseMatrix<T>& right) {
    constexpr double cost_of_scattering = 2;
    for (const State middle : left.columns)
      cost += cost_of_scattering *
              static_cast<double>(right.row_begin[middle + 1] - right.row_begin[middle]);
    const double entries = std::pow(right.row_count(), 2);
    const double dense_cost = entries * (left.row_count() / block_speed + 2);
    is_dense = !is_exact<T> && dense_cost < cost && entries <= limits::matrix_entries;
    cost = (is_dense ? dense_cost : cost) + 1000;
  }
};

template <class T>
SparseMatrix<T> multiply(const SparseMatrix<T>& left, const SparseMatrix<T>& right, Work& work) {
  constexpr State block_rows = 128;
  const State size = right.row_count();
  const std::size_t stride = size | 1;
  std::vector<double> dense_right;
  if constexpr (!is_exact<T>) {
    if (ProductPlan(left, right).is_dense) dense_right = dense_rows(right, 0, size, stride);
  }
  std::vector<SparseMatrix<T>> blocks((left.row_count() + block_rows - 1) / block_rows);
  std::vector<RowSum<T>> sums(blocks.size() > 1 ? work.workers() : 1);
  std::atomic<std::int64_t> entries = 0;
  work.for_blocks(blocks.size(), [&](std::size_t block, std::size_t worker) {
    const State first = block * block_rows;
    const State end = std::min(first + block_rows, left.row_count());
    for (State row = first; row < end && dense_right.empty(); ++row) {
      for (auto k = left.row_begin[row]; k < left.row_begin[row + 1]; ++k)
        sums[worker].add_multiple(left.parts[k], right, left.columns[k]);
      sums[worker].move_to(blocks[block]);
    }
    if constexpr (!is_exact<T>) {
      if (!dense_right.empty()) {
        blocks[block] =
            dense_product(dense_rows(left, first, end, stride), {dense_right.data(), stride}, size);
      }
      rescale_rows(blocks[block]);
    }
    work.poll();
    if ((entries += std::ssize(blocks[block].parts)) > limits::matrix_entries) {
      fail<TooLarge>("`power`: the matrix would have over {} entries; pick some rows with `rows`",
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
  const double entries = std::pow(states, 2);
  if (entries > limits::matrix_entries) return infinity;
  // Each product is also made dense, made sparse again and rescaled.
  return std::log2(static_cast<double>(power) + 1) * (entries * (states / block_speed + 20) + 2000);
}

template <class T>
SparseMatrix<T> times_power(SparseMatrix<T> rows, const SparseMatrix<T>& matrix, std::int64_t power,
                            Work& work) {
  // The product is always rows * square^left. Squaring long fractions costs more than it saves.
  SparseMatrix<T> square = matrix;
  std::int64_t left = power;
  const auto pays_to_square = [&] {
    // Rows fill as they are multiplied, so they are costed as if they were full.
    const double multiplying =
        std::min(2.0 * rows.row_count() * static_cast<double>(square.parts.size()) + 1000,
                 std::pow(square.row_count(), 2) * (rows.row_count() / block_speed + 2) + 1000);
    return ProductPlan(square, square).cost < static_cast<double>(left) / 2 * multiplying;
  };
  const bool stays_small = std::pow(matrix.row_count(), 2) <= limits::matrix_entries ||
                           matrix.parts.size() == matrix.row_count();
  for (; left > 1 && matrix.scale == T{1} && stays_small && pays_to_square(); left /= 2) {
    work.progress("Squaring the matrix", 1 - std::log2(static_cast<double>(left)) /
                                                 std::log2(static_cast<double>(power) + 1));
    if (left % 2 == 1) rows = multiply(rows, square, work);
    square = multiply(square, square, work);
  }
  for (std::int64_t done = 0; done < left; ++done) {
    work.progress("Multiplying", static_cast<double>(done) / static_cast<double>(left));
    auto next = multiply(rows, square, work);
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
