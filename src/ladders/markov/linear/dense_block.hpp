#pragma once

#include <cstddef>

#include "ladders/base/numbers/scalar.hpp"

namespace ladders {

/// Part of a matrix that is stored row by row, from its top left entry.
template <class T>
struct Block {
  T* first;
  /// From one row to the next.
  std::size_t stride;

  T* operator[](std::size_t row) const { return first + row * stride; }
  Block from(std::size_t row, std::size_t column) const { return {(*this)[row] + column, stride}; }
};

/// A product has `rows` by `columns` entries, each a sum of `depth` terms.
struct ProductShape {
  std::size_t rows;
  std::size_t columns;
  std::size_t depth;
};

/// sum += left * right. Each entry takes its terms one by one, in order.
template <class T>
void add_block_product(Block<T> sum, Block<T> left, Block<T> right, ProductShape shape) {
  for (std::size_t row = 0; row < shape.rows; ++row) {
    for (std::size_t k = 0; k < shape.depth; ++k) {
      const T factor = left[row][k];
      if (is_zero(factor)) continue;
      for (std::size_t column = 0; column < shape.columns; ++column)
        sum[row][column] += factor * right[k][column];
    }
  }
}

/// The same digits, by the best SIMD instructions that the machine has.
void add_block_product(Block<double> sum, Block<double> left, Block<double> right,
                       ProductShape shape);

/// About how many of that function's multiplications take as long as one in a sparse loop.
inline constexpr double block_speed = 12;

}  // namespace ladders
