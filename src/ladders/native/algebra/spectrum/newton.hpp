#pragma once

#include "ladders/native/algebra/flint.hpp"

namespace ladders {

/// Newton's iteration on a polynomial with whole coefficients.
class Newton {
 public:
  explicit Newton(const fmpz_poly_struct* polynomial);

  /// Finds the step f(x) / f'(x) at an exact point, and says whether rounding left enough of it to
  /// follow.
  bool measure(const acb_struct* point, slong precision);
  const acb_struct* slope() const { return slope_; }
  const acb_struct* step() const { return step_; }
  /// Takes the step. The point keeps only the bits that rounding did not spoil, as short points
  /// are cheap to multiply by.
  void move(acb_struct* point) const;

 private:
  const fmpz_poly_struct* polynomial_;
  IntegerPolynomial derivative_;
  ComplexBall slope_;
  ComplexBall step_;
};

}  // namespace ladders
