#pragma once

#include "ladders/solving/strategy/playing_to_win.hpp"
#include "ladders/winning_strategy.hpp"

namespace ladders {

/// The strategy of a race in which both play to win, beside that of `alone`, which is for speed.
template <class T>
std::vector<WinningStrategy::Run> winning_runs(const PlayedBoard& alone, const RaceOfTwo& race,
                                               SolvedDuel<T>& solved, Work& work);

}  // namespace ladders
