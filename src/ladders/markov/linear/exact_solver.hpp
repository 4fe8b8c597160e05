#pragma once

#include <memory>

#include "ladders/markov/linear/elimination_plan.hpp"
#include "ladders/markov/linear/solver.hpp"

namespace ladders {

/// Solves in fractions. Null if the elimination fills up. Throws `TooLarge` if the fractions would
/// not fit in memory or, in a build without exact algebra, would take over some seconds.
std::unique_ptr<Solver<Rational>> exact_solver(const Chain& chain, const Flags& inside,
                                               EliminationPlan& plan, Work& work);

}  // namespace ladders
