#pragma once

// The questions that can be asked of any chain. Each fills in its part of the result, and raises
// the result's bound to cover it. All but the first need the classes, and those about a walk need
// `result.from`. If `result.each` has its rows, they fill in their columns of that too.

#include "ladders/base/work/work.hpp"
#include "ladders/chain_analysis.hpp"
#include "ladders/markov/chain/started_chain.hpp"
#include "ladders/markov/linear/accuracy.hpp"

namespace ladders {

/// By state, what it pays; empty if no rewards are asked for.
using StateRewards = std::vector<Rational>;

/// The communicating classes, their periods and their stationary distributions.
void add_classes(const Chain& chain, const StateRewards& rewards, bool fractions,
                 ChainAnalysis& result, Work& work);
void add_fundamental(const Chain& chain, bool fractions, ChainAnalysis& result, Work& work);

/// In which closed class a walk ends, and after how many steps.
void add_absorption(const StartedChain& started, const StateRewards& rewards, bool fractions,
                    ChainAnalysis& result, Work& work);
/// Where it is after `result.from->steps` steps.
void add_after_steps(const StartedChain& started, bool fractions, ChainAnalysis& result,
                     Work& work);

/// The states at which a walk stops, of which none is in both lists.
struct Stops {
  std::vector<State> targets;
  std::vector<State> avoided;
};
/// Whether it reaches a target, and after how many steps. `result.from->target` says what is asked.
void add_target(const StartedChain& started, const Stops& stops, const StateRewards& rewards,
                bool fractions, ChainAnalysis& result, Work& work);

/// Raises the result's bound.
inline void cover(double error, ChainAnalysis& result) {
  result.error_bound = std::max(result.error_bound, error);
}
/// The figure of a reward, with the bound of rewards raised to cover it.
inline Number covered(const Estimate<Number>& reward, ChainAnalysis& result) {
  result.reward_error_bound = std::max(result.reward_error_bound, reward.error);
  return reward.value;
}

}  // namespace ladders
