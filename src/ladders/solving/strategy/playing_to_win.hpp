#pragma once

#include "ladders/process/solved_duel.hpp"
#include "ladders/rules/race/race_of_two.hpp"

namespace ladders {

// Solving spends its time here, so no unoptimised unit may make its own copy.
extern template class Lookahead<RaceOfTwo, double>;

/// In doubles or in fractions. Throws `TooLarge`.
template <class T>
SolvedDuel<T> solve_race_of_two(const RaceOfTwo& race, Work& work);

/// The board, ready for a race from these squares. In a race of two, a seat that plays `best` plays
/// to win or, with a warning, for speed if that is past the limits.
PlayedBoard ready_to_race(Board board, std::span<const Square> seats, bool fractions, Work& work);

}  // namespace ladders
