#pragma once

#include "ladders/solving/analysis/solved_game.hpp"
#include "ladders/solving/race/effort.hpp"

namespace ladders {

/// Solves a race by the method that suits it. `seats` are among the game's placed squares. Throws
/// `TooLarge`.
Race solve_race(SolvedGame& game, const std::vector<Square>& seats, bool fractions,
                RaceEffort effort);

}  // namespace ladders
