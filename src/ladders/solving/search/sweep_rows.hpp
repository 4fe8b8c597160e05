#pragma once

#include "ladders/solving/search/sweep.hpp"

namespace ladders {

/// The rows of a sweep in the order of their changes, without their comparisons with the game.
std::vector<Sweep::Row> unranked_rows(const Model& model, const SweepOptions& options, Work& work);

/// The row of a game that is solved in full.
Sweep::Row solved_row(std::string label, SolvedGame& game, bool fractions);

}  // namespace ladders
