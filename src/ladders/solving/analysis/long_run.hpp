#pragma once

// The questions that are asked of a ring.

#include "ladders/analysis.hpp"
#include "ladders/distribution.hpp"
#include "ladders/solving/analysis/solved_game.hpp"

namespace ladders {

/// With a bound on the relative error of each figure.
Estimate<LongRun> find_long_run(SolvedGame& ring, bool fractions);

/// Throws `InputError` on a name that is no square's. `error` is that of the long run.
LongRun::Reward reward_on_ring(const Game& ring, const LongRun& long_run, double error,
                               const Rewards& rewards);

/// Where the piece is after `turn` turns, beside the long run and with its distances from that.
Position position_on_ring(SolvedGame& ring, const LongRun& long_run, std::int64_t turn,
                          bool fractions);

}  // namespace ladders
