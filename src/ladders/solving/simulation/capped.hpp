#pragma once

#include "ladders/simulation.hpp"
#include "ladders/solving/analysis/solved_game.hpp"

namespace ladders {

/// The exact figures of games that are played as the simulator plays them, for at most `max_turns`.
/// Nothing if they would take over `budget` multiplications, or are too small for doubles.
std::optional<Simulation::Capped> capped_figures(SolvedGame& game, std::int64_t max_turns,
                                                 bool fractions, double budget);

}  // namespace ladders
