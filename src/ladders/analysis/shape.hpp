#pragma once

#include "ladders/analysis/game_equations.hpp"

namespace ladders {

/// The minimum, mode and quantiles of the length. Each is exact, or else a warning gives its range.
/// Throws `TooLarge` if that would take over `budget` multiplications, or one is past the limit.
template <class T>
Shape find_shape(GameEquations<T>& solved, double budget);

/// The fewest rolls that finish the game, and the squares on the way.
ShortestGame shortest_game(const Model& model);

}  // namespace ladders
