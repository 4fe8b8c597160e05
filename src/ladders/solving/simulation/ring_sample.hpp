#pragma once

#include "ladders/analysis.hpp"
#include "ladders/solving/simulation/simulator.hpp"

namespace ladders {

/// Plays each game of a ring for all its `max_turns`, and gives the shares of all their turns and
/// rolls. Threads and time are as for `play_games`.
LongRun play_ring(const Experiment& experiment, Work& work);

}  // namespace ladders
