#pragma once

#include "ladders/native/algebra/flint.hpp"

namespace ladders {

/// A dense matrix of balls, each sure to hold its true value.
class BallMatrix {
 public:
  /// Enough for 1e18 turns to use up a third, and leave more than a close call needs.
  static constexpr slong bits = 192;

  BallMatrix(slong rows, slong columns) : matrix_(rows, columns) {}
  BallMatrix(const BallMatrix& other) : BallMatrix(other.rows(), other.columns()) {
    arb_mat_set(matrix_, other.matrix_);
  }
  BallMatrix(BallMatrix&&) = default;
  BallMatrix& operator=(BallMatrix&&) = default;

  std::size_t rows() const { return arb_mat_nrows(matrix_); }
  std::size_t columns() const { return arb_mat_ncols(matrix_); }
  arb_struct* operator()(std::size_t row, std::size_t column) {
    return arb_mat_entry(matrix_, row, column);
  }
  const arb_struct* operator()(std::size_t row, std::size_t column) const {
    return arb_mat_entry(matrix_, row, column);
  }

  friend BallMatrix operator*(const BallMatrix& left, const BallMatrix& right) {
    BallMatrix product(left.rows(), right.columns());
    arb_mat_mul(product.matrix_, left.matrix_, right.matrix_, bits);
    return product;
  }
  friend BallMatrix operator-(BallMatrix left, const BallMatrix& right) {
    arb_mat_sub(left.matrix_, left.matrix_, right.matrix_, bits);
    return left;
  }

 private:
  Owned<arb_mat_struct> matrix_;
};

}  // namespace ladders
