#pragma once

#include <optional>

#include "ladders/base/numbers/decimal.hpp"
#include "ladders/base/work/work.hpp"
#include "ladders/markov/chain/graph.hpp"

namespace ladders {

/// The decay rate of a chain that is too large for its characteristic polynomial, to as many of
/// `digits` as can be proven, with a warning if those are fewer. Nothing if the start is in a
/// closed class, or no digit is proven.
std::optional<Decimal> decay_rate_by_iteration(const Chain& chain, const Classes& classes,
                                               State start, int digits, Work& work);

}  // namespace ladders
