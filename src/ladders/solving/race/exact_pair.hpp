#pragma once

#include "ladders/race.hpp"
#include "ladders/solving/analysis/solved_game.hpp"

namespace ladders {

/// Solves a race of two pieces that do not meet, in fractions, from the generating functions of
/// each alone. `seats` are as for `solve_independent_race`. Throws `TooLarge`.
Race solve_exact_pair(SolvedGame& game, const std::vector<Square>& seats);

}  // namespace ladders
