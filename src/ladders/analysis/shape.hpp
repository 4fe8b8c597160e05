#pragma once

#include "ladders/analysis/moments.hpp"

namespace ladders {

/// The minimum, mode and quantiles of the length. Each is exact, or else a warning gives its range.
/// Throws `TooLarge` if that would take over `budget` multiplications, or one is past the limit.
template <class T>
Shape find_shape(SolvedGame<T>& solved, double budget, Work& work);

}  // namespace ladders
