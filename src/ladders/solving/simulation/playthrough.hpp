#pragma once

#include "ladders/play.hpp"
#include "ladders/rules/chains/played_board.hpp"

namespace ladders {

/// Plays one race from these squares, by the seed of `result` or the rolls of `options`, and adds
/// each move to `result`. Throws `InputError` for a roll that the dice cannot show.
void record_playthrough(const PlayedBoard& board, const std::vector<Square>& seats,
                        const PlayOptions& options, Playthrough& result, Work& work);

}  // namespace ladders
