#pragma once

#include "ladders/base/work/work.hpp"
#include "ladders/markov/chain/chain.hpp"

namespace ladders {

/// A random path of so many steps through any chain, beginning with `state`.
std::vector<std::size_t> sample_walk(const Chain& chain, State state, std::int64_t steps,
                                     std::uint64_t seed, Work& work);

}  // namespace ladders
