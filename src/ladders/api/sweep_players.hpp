#pragma once

#include "ladders/analysis/solved_game.hpp"

namespace ladders {

/// The sweep of `Vary::players`, in which each row is a race.
Sweep sweep_players(SolvedGame& game, const SweepOptions& options);

}  // namespace ladders
