#pragma once

#include "ladders/base/work/work.hpp"
#include "ladders/markov/chain/labelled_chain.hpp"

namespace ladders {

/// Exact answers are those of the chain as rescaled, so say if it was.
void note_rescaled_rows(const LabelledChain& chain, Work& work);

}  // namespace ladders
