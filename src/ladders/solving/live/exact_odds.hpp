#pragma once

#include "ladders/rules/race/race_process.hpp"
#include "ladders/solving/live/odds.hpp"

namespace ladders {

/// Of a race with a piece for each player; nothing if it is too large to solve. The board and the
/// work must outlive them.
std::optional<Odds<RacePosition>> exact_odds(const PlayedBoard& board, std::size_t players,
                                             Work& work);

}  // namespace ladders
