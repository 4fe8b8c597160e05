#pragma once

#include "ladders/solving/strategy/playing_to_win.hpp"
#include "ladders/winning_strategy.hpp"

namespace ladders {

/// The chances of the mover and of the other, from figures like those of `solved.wins()`.
template <class T>
std::array<Number, 2> reported_wins(const SolvedDuel<T>& solved, Sides<T> wins) {
  if constexpr (!is_exact<T>) {
    // The lesser of two lower bounds has the more digits, but for the trace with which they began.
    T& lesser = wins.mover < wins.other ? wins.mover : wins.other;
    T& greater = wins.mover < wins.other ? wins.other : wins.mover;
    if (lesser <= next_to_nothing) lesser = 0;
    if (!solved.chances) greater = 1 - lesser;
  }
  return {to_number(wins.mover), to_number(wins.other)};
}

/// Fills in the chances of a result and, if its request has a position, the advice. Throws
/// `InputError` if that position cannot occur.
template <class T>
void advise(const Board& board, const RaceOfTwo& race, SolvedDuel<T>& solved,
            WinningStrategy& result, Work& work);

}  // namespace ladders
