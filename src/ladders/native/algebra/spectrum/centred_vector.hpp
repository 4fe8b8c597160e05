#pragma once

#include "ladders/base/work/work.hpp"
#include "ladders/native/algebra/flint.hpp"
#include "ladders/native/algebra/spectrum/roots.hpp"
#include "ladders/spectrum.hpp"

namespace ladders {

/// An exact eigenvector as polynomials in y = 2^zoom x - offset, for the root x. Where most of a
/// factor's roots crowd about one point, nearly all the bits of the entries cancel at each of them.
/// With y centred on that point, they cancel just once.
class CentredVector {
 public:
  /// The roots at which it will be evaluated choose the centre.
  CentredVector(const Spectrum::ExactVector& exact, const std::vector<Root*>& roots, Work& work);

  const Spectrum::ExactVector& exact() const { return exact_; }
  /// A positive multiple of the vector, in powers of y.
  const Spectrum::ExactVector& centred() const { return zoom_ == 0 ? exact_ : centred_; }
  ComplexBall variable_at(Root& root, slong precision, Work& work) const;

 private:
  void choose_centre(const std::vector<Root*>& roots, Work& work);

  const Spectrum::ExactVector& exact_;
  Spectrum::ExactVector centred_;
  slong zoom_ = 0;
  Integer offset_;
};

}  // namespace ladders
