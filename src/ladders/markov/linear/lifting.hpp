#pragma once

#include <memory>

#include "ladders/markov/linear/elimination_plan.hpp"
#include "ladders/markov/linear/solver.hpp"

namespace ladders {

/// Solves in fractions, sparsely: eliminates modulo a prime, lifts the solution digit by digit in
/// base that prime (Dixon), reconstructs the fractions, and checks them against the equations.
/// Null if the elimination fills up. Throws `TooLarge` if the fractions would not fit in memory.
std::unique_ptr<Solver<Rational>> lifting_solver(const Chain& chain, const Flags& inside,
                                                 EliminationPlan& plan, Work& work);

}  // namespace ladders
