#pragma once

#include "ladders/game/model.hpp"

namespace ladders {

/// The rows of a sweep in the order of their changes, without their comparisons with the game.
std::vector<Sweep::Row> unranked_rows(const Model& model, const SweepOptions& options, Work& work);

/// A row from a fresh solve.
Sweep::Row solved_row(std::string label, const Game& game, bool fractions, Work& work);

}  // namespace ladders
