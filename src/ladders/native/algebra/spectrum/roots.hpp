#pragma once

#include <vector>

#include "ladders/base/work/work.hpp"
#include "ladders/native/algebra/flint.hpp"
#include "ladders/native/algebra/spectrum/clusters.hpp"

namespace ladders {

/// One root of an irreducible polynomial, in a proven ball that shrinks on demand.
class Root {
 public:
  /// The cluster holds one root.
  Root(const fmpz_poly_struct* polynomial, Cluster cluster);

  const fmpz_poly_struct* polynomial() const { return polynomial_; }
  bool is_real() const { return acb_is_real(ball_) != 0; }
  /// With at least this many correct bits. A real root has an imaginary part of exactly 0.
  const acb_struct* ball(slong bits, Work& work);

 private:
  const fmpz_poly_struct* polynomial_;
  ComplexBall ball_;
  /// Holds no other root.
  ComplexBall isolating_box_;
  slong precision_ = 128;
};

/// The real roots and those above the real line, of an irreducible polynomial whose roots are in
/// the unit disc. The rest are their conjugates.
std::vector<Root> upper_roots(const fmpz_poly_struct* polynomial, Work& work);

}  // namespace ladders
