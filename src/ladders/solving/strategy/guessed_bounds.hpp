#pragma once

// A shortcut to tight bounds in a race of two: guess them, by a quick method that proves nothing,
// and then verify the guess.

#include "ladders/solving/strategy/row_sweep.hpp"

namespace ladders {

/// Whether a sweep costs much more than the work on the positions between turns that a guess adds.
bool is_worth_a_guess(const RaceOfTwo& race, const RowSweep& sweep);

/// The bounds must be `lowest_bounds`. They stay so unless a guess is proven within `most_sweeps`.
void guess_and_verify(const RaceOfTwo& race, RowSweep& sweep, SidesByRank<double>& bounds,
                      double most_sweeps, Work& work);

}  // namespace ladders
