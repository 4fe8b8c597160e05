#pragma once

#include "ladders/solving/analysis/solved_game.hpp"
#include "ladders/sweep.hpp"

namespace ladders {

/// The rows of a sweep, ranked, and its baseline.
Sweep run_sweep(SolvedGame& game, const SweepOptions& options);

/// The relative error to aim for in each row, so that the differences of rows keep their digits.
inline constexpr double sweep_goal = trusted_error / 100;

/// The dice that the options list, or else the usual ones.
std::vector<Dice> dice_to_try(const SweepOptions& options);

/// Fills in the `change` and the `paradox` of a row, whose jump, if any, was added or else removed.
void compare_with(const Number& old_mean, bool was_added, Sweep::Row& row);

}  // namespace ladders
