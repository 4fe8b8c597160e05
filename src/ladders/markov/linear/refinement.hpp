#pragma once

#include <functional>

#include "ladders/markov/linear/residual.hpp"
#include "ladders/markov/linear/solver.hpp"

namespace ladders {

/// Solves the equations roughly, for a right side of any sign. The error of each entry should be
/// small beside that entry of `scale`, times the share by which the right side is.
using RoughSolve = std::function<std::vector<double>(const std::vector<double>& given,
                                                     const std::vector<double>& scale)>;

/// Proves a bound on the error of `solution` from its residual, and while that is over what the
/// request finds enough, corrects it. Never makes it worse than the bound that it came with.
void refine(const Equations& equations, const RoughSolve& rough, const std::vector<double>& given,
            const SolveRequest& request, Solution<double>& solution);

}  // namespace ladders
