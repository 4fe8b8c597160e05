#pragma once

#include "ladders/native/algebra/flint.hpp"

#if __FLINT_RELEASE >= 30000
#include <flint/arb_mat.h>
#else
#include <arb_mat.h>
#endif

namespace ladders {

/// A dense matrix of balls, each sure to hold its true value.
class BallMatrix {
 public:
  /// Enough for 1e18 turns to use up a third, and leave more than a close call needs.
  static constexpr slong bits = 192;

  BallMatrix(std::size_t rows, std::size_t columns) {
    arb_mat_init(&matrix_, static_cast<slong>(rows), static_cast<slong>(columns));
  }
  BallMatrix(const BallMatrix& other) : BallMatrix(other.rows(), other.columns()) {
    arb_mat_set(&matrix_, &other.matrix_);
  }
  BallMatrix(BallMatrix&& other) noexcept : BallMatrix(0, 0) { std::swap(matrix_, other.matrix_); }
  BallMatrix& operator=(BallMatrix other) noexcept {
    std::swap(matrix_, other.matrix_);
    return *this;
  }
  ~BallMatrix() { arb_mat_clear(&matrix_); }

  std::size_t rows() const { return arb_mat_nrows(&matrix_); }
  std::size_t columns() const { return arb_mat_ncols(&matrix_); }
  arb_struct* operator()(std::size_t row, std::size_t column) {
    return arb_mat_entry(&matrix_, row, column);
  }
  const arb_struct* operator()(std::size_t row, std::size_t column) const {
    return arb_mat_entry(&matrix_, row, column);
  }

  friend BallMatrix operator*(const BallMatrix& left, const BallMatrix& right) {
    BallMatrix product(left.rows(), right.columns());
    arb_mat_mul(&product.matrix_, &left.matrix_, &right.matrix_, bits);
    return product;
  }
  friend BallMatrix operator-(BallMatrix left, const BallMatrix& right) {
    arb_mat_sub(&left.matrix_, &left.matrix_, &right.matrix_, bits);
    return left;
  }

 private:
  arb_mat_struct matrix_{};
};

}  // namespace ladders
