#pragma once

#include "ladders/chain_analysis.hpp"
#include "ladders/markov/chain/labelled_chain.hpp"
#include "ladders/markov/chain/started_chain.hpp"

namespace ladders {

/// Where the walks of a chain begin.
struct ChainStart {
  /// Empty if no question needs a start, and the file marks none.
  Spread spread;
  /// The names that the options give it by.
  std::vector<std::string> names;
  /// Whether they give chances, and not one state.
  bool is_spread = false;
};

/// Throws `InputError` on a name that is not one state's, or on chances that do not sum to 1.
ChainStart start_of(const LabelledChain& chain, const ChainOptions& options);

}  // namespace ladders
