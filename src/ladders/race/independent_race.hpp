#pragma once

#include "ladders/analysis/solved_game.hpp"

namespace ladders {

/// Solves a race between pieces that do not meet, from the distribution of each alone.
/// `seats` are the squares of the pieces, none on the last, and all among those placed in the game.
Race solve_independent_race(SolvedGame& game, const std::vector<Square>& seats);

/// The same without the distribution and the quantiles. Throws `TooLarge` if it would take much
/// over `budget` multiplications.
Race outcome_of_independent_race(SolvedGame& game, const std::vector<Square>& seats, double budget);

/// A quantile of such a race's total turns, given how the chance that it is won compares with the
/// quantile's share. Only if that is greater does it call `find`.
std::optional<TurnRange> independent_quantile(const Model& model, std::span<const State> starts,
                                              std::strong_ordering finish_against_share,
                                              const std::function<TurnRange()>& find);

}  // namespace ladders
