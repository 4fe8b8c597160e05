#pragma once

#include "ladders/markov/chain/graph.hpp"
#include "ladders/markov/linear/system.hpp"

namespace ladders {

/// For each state of a closed class, its share of the turns begun in that class in the long run.
/// For one in mid-turn, its visits in a turn. `error` bounds the relative error of each. Where only
/// the absolute error can be bounded, it bounds that, and there is a warning.
template <class T>
Estimate<std::vector<T>> stationary_shares(const Chain& chain, const Classes& classes, Work& work,
                                           SystemOptions options = {});

}  // namespace ladders
