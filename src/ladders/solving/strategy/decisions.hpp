#pragma once

#include "ladders/solving/analysis/solved_game.hpp"
#include "ladders/solving/strategy/best_policy.hpp"

namespace ladders {

/// Fills in the decisions, the key decisions and the runs of a game whose board follows the best
/// strategy, and allows for their error. No more than `most_options` are listed.
void list_decisions(SolvedGame& game, Proof proof, bool fractions, std::int64_t most_options,
                    BestStrategy& result);

}  // namespace ladders
