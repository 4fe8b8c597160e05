#pragma once

#include "ladders/game/model.hpp"

namespace ladders {

/// About how many standard deviations past the mean the search for the shape goes.
inline constexpr double shape_tail = 8;

/// The minimum, mode and quantiles of the length, by stepping through some `horizon` turns.
/// Where doubles cannot tell two candidates apart, fractions decide, if that is affordable.
/// Throws `TooLarge` if it would take over `budget` multiplications.
Shape find_shape(const Model& model, bool fractions, double horizon, double budget, Work& work);

}  // namespace ladders
