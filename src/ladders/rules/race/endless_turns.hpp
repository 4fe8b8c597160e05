#pragma once

#include "ladders/rules/chains/played_board.hpp"

namespace ladders {

/// Throws `InputError` if, in a race of so many, the others could send a piece back again and again
/// so that its turn never ends.
void refuse_endless_turns_in_race(const PlayedBoard& board, std::size_t players);

}  // namespace ladders
