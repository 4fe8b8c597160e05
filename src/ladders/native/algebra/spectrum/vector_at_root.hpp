#pragma once

#include "ladders/native/algebra/spectrum/roots.hpp"
#include "ladders/spectrum.hpp"

namespace ladders {

/// The entries of an exact eigenvector at one root, each as precise as it is asked for. An entry
/// has a lower degree than the root, so it is zero only if all its coefficients are; any other can
/// be found to any number of significant bits.
class VectorAtRoot {
 public:
  VectorAtRoot(const Spectrum::ExactVector& vector, Root& root, Work& work);

  /// With at least this many correct bits, or exactly zero.
  const acb_struct* entry(std::size_t state, slong bits);
  /// The first entry of the largest modulus.
  std::size_t first_largest();

 private:
  void set_precision(slong precision);

  const Spectrum::ExactVector& vector_;
  Root& root_;
  Work& work_;
  slong precision_ = 0;
  std::vector<ComplexBall> powers_;
  std::vector<ComplexBall> entries_;
};

}  // namespace ladders
