#pragma once

#include "ladders/solving/analysis/solved_game.hpp"
#include "ladders/sweep.hpp"

namespace ladders {

/// The sweep of `Vary::players`, in which each row is a race.
Sweep sweep_players(SolvedGame& game, const SweepOptions& options);
/// The numbers of players that the options list, or else the usual ones. Throws `InputError`.
std::vector<int> player_counts(const SweepOptions& options);

}  // namespace ladders
