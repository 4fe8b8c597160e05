#pragma once

#include "ladders/solving/search/design_problem.hpp"
#include "ladders/solving/simulation/random.hpp"

namespace ladders {

/// The new jumps, placed at random to a standard, whatever game they give. Nothing if they were not
/// found to fit.
std::optional<std::vector<Jump>> place_jumps(const DesignProblem& problem, Standard standard,
                                             Random& random);

}  // namespace ladders
