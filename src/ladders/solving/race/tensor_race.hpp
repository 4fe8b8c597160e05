#pragma once

#include "ladders/race.hpp"
#include "ladders/solving/analysis/solved_game.hpp"
#include "ladders/solving/race/effort.hpp"

namespace ladders {

/// Solves a race of two or more pieces that can meet, or be held. `seats` are their squares, none
/// the last. Throws `TooLarge`: at once, if the race is past the limit on memory or is forecast to
/// be past the budget. All seats must play alike.
Race solve_tensor_race(SolvedGame& game, const std::vector<Square>& seats, RaceEffort effort,
                       const GeneralWay& general);

}  // namespace ladders
