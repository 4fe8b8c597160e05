#pragma once

#include "ladders/markov/spectrum/algebra.hpp"

namespace ladders {

/// Fills in the factors, the eigenvalues and their vectors, the decay rate and the
/// quasi-stationary distribution, with every digit proven.
void add_eigenvalues(const Chain& chain, State start, const SpectrumOptions& options,
                     Spectrum& result, Work& work);

}  // namespace ladders
