#pragma once

#include <vector>

#include "ladders/base/flint.hpp"
#include "ladders/base/work.hpp"

namespace ladders {

/// The roots of an irreducible polynomial, each in a ball that is proven to hold it and no other.
/// Aberth's iteration finds them, on all threads, and Arb checks what it found.
class Roots {
 public:
  explicit Roots(const fmpz_poly_struct* polynomial);

  /// Shrinks the balls to this many correct bits. A real root gets an imaginary part of exactly 0.
  void refine(slong bits, Work& work);
  const std::vector<ComplexBall>& balls() const { return balls_; }

 private:
  /// Iterates until rounding at the current precision hides the error of every root.
  void iterate(const acb_poly_struct* polynomial, Work& work);
  bool prove(const acb_poly_struct* polynomial, slong bits);

  const fmpz_poly_struct* polynomial_;
  std::vector<ComplexBall> balls_;
  slong precision_ = 64;
};

}  // namespace ladders
