#pragma once

#include <memory>

#include "ladders/chain/ordering.hpp"
#include "ladders/chain/system.hpp"

namespace ladders {

/// Solves in fractions, sparsely: eliminates modulo a prime, lifts the solution digit by digit in
/// base that prime (Dixon), reconstructs the fractions, and checks them against the equations.
/// Null if the elimination fills up. Throws `TooLarge` if the fractions would not fit in memory.
std::unique_ptr<Method<Rational>> lifting_method(const Chain& chain, const Flags& inside,
                                                 const BackEdges& back, Work& work);

}  // namespace ladders
