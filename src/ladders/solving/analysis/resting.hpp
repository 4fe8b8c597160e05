#pragma once

#include "ladders/solving/analysis/game_equations.hpp"

namespace ladders {

/// Fills in the chance of ever resting on the square of each row, which takes a solve for each.
/// Leaves them as they are if that would take over `budget` multiplications.
template <class T>
void add_resting_chances(GameEquations<T>& solved, double budget, std::vector<SquareFigures>& rows);

}  // namespace ladders
