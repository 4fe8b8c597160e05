#pragma once

#include "ladders/rules/race/joint_chain.hpp"
#include "ladders/solving/analysis/solved_game.hpp"
#include "ladders/solving/race/effort.hpp"

namespace ladders {

/// Solves a race by the method that suits it. `seats` are among the game's placed squares. Throws
/// `TooLarge`.
Race solve_race(SolvedGame& game, const std::vector<Square>& seats, bool fractions,
                RaceEffort effort);
/// The same from its joint chain. `places` are those of one player between turns.
Race solve_race(const JointChain& joint, std::size_t places, bool fractions, RaceEffort effort,
                Work& work);

/// Widens the bound of a race of two by how far its strategy may be from the best. In that, the
/// first seat scores between these two.
void allow_for_strategy(Race& race, double least_score, double most_score);

}  // namespace ladders
