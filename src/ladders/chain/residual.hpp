#pragma once

// How far a computed solution is from satisfying the exact equations. Both bounds allow for their
// own rounding, and for that of the chain's probabilities.

#include "ladders/chain/chain.hpp"

namespace ladders {

/// Bounds the largest entry of |b - (I - Q) x|.
double totals_residual(const Chain& chain, const Flags& inside, const std::vector<double>& b,
                       const std::vector<double>& x);
/// Bounds the sum of the entries of |b - x (I - Q)|.
double visits_residual(const Chain& chain, const Flags& inside, const std::vector<double>& b,
                       const std::vector<double>& x);

}  // namespace ladders
