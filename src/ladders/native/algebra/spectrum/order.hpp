#pragma once

#include "ladders/native/algebra/spectrum/exact_spectrum.hpp"
#include "ladders/native/algebra/spectrum/roots.hpp"

namespace ladders {

/// A real eigenvalue, or one above the real line, which stands for its conjugate too.
struct FactorRoot {
  std::size_t factor;
  Root root;
};

/// By falling modulus, and then by falling real part.
std::vector<FactorRoot> ordered_roots(const std::vector<IrreducibleFactor>& factors, Work& work);

}  // namespace ladders
