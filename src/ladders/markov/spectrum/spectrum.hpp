#pragma once

#include "ladders/base/work/work.hpp"
#include "ladders/markov/chain/chain.hpp"
#include "ladders/spectrum.hpp"

namespace ladders {

/// The long-run behaviour of a chain, turn by turn. `states` lists those that begin a turn, in the
/// order in which the result numbers them; `start` is the chain's own number for where walks begin.
Spectrum find_spectrum(const Chain& chain, const std::vector<State>& states, State start,
                       const SpectrumOptions& options, Work& work);

}  // namespace ladders
