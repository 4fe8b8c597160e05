#pragma once

#include "ladders/markov/quantiles/turn_range.hpp"
#include "ladders/race.hpp"
#include "ladders/solving/analysis/solved_game.hpp"
#include "ladders/solving/race/effort.hpp"

namespace ladders {

/// Solves a race between pieces that do not meet, from the distribution of each alone.
/// `seats` are the squares of the pieces, none on the last, and all among those placed in the game.
/// Throws `TooLarge`.
Race solve_independent_race(SolvedGame& game, const std::vector<Square>& seats, RaceEffort effort,
                            const GeneralWay& general);

/// A quantile of such a race's total turns, given how the chance that it is won compares with the
/// quantile's share. Only if that is greater does it call `find`.
std::optional<TurnRange> independent_quantile(const Model& model, std::span<const State> starts,
                                              std::strong_ordering finish_against_share,
                                              const std::function<TurnRange()>& find);

}  // namespace ladders
