#pragma once

#include "ladders/solving/analysis/solved_game.hpp"
#include "ladders/solving/race/timeline.hpp"

namespace ladders {

/// Solves a race of two or more pieces that can meet, or be held. `seats` are their squares, none
/// the last. Throws `TooLarge`: at once, if the race is past the limit on memory or is forecast to
/// be past the budget. A small race may go to its joint chain, where that gives a better answer.
Race solve_tensor_race(SolvedGame& game, const std::vector<Square>& seats, RaceEffort effort,
                       bool may_use_joint_chain = true);

}  // namespace ladders
