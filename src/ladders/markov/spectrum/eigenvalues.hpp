#pragma once

#include "ladders/base/work/work.hpp"
#include "ladders/markov/chain/chain.hpp"
#include "ladders/spectrum.hpp"

namespace ladders {

/// Fills in the factors, the eigenvalues and their vectors, the decay rate and the
/// quasi-stationary distribution, with every digit proven. It needs exact algebra.
void add_eigenvalues(const Chain& chain, State start, const SpectrumOptions& options,
                     Spectrum& result, Work& work);

}  // namespace ladders
