#pragma once

// The questions that can be asked of any chain. Each fills in its part of the result, and raises
// the result's bound to cover it. All but the first need the classes, and those about a walk need
// `result.from`. If `result.each` has its rows, they fill in their columns of that too.

#include "ladders/base/work/work.hpp"
#include "ladders/chain_analysis.hpp"
#include "ladders/markov/chain/started_chain.hpp"

namespace ladders {

/// The communicating classes, their periods and their stationary distributions.
void add_classes(const Chain& chain, bool fractions, ChainAnalysis& result, Work& work);
void add_fundamental(const Chain& chain, bool fractions, ChainAnalysis& result, Work& work);

/// In which closed class a walk ends, and after how many steps.
void add_absorption(const StartedChain& started, bool fractions, ChainAnalysis& result, Work& work);
/// Whether it reaches one of `targets`, and after how many steps.
void add_target(const StartedChain& started, const std::vector<State>& targets, bool fractions,
                ChainAnalysis& result, Work& work);
/// Where it is after `result.from->steps` steps.
void add_after_steps(const StartedChain& started, bool fractions, ChainAnalysis& result,
                     Work& work);

}  // namespace ladders
