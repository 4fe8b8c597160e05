#pragma once

#include "ladders/game/board.hpp"

namespace ladders {

/// Searches on all threads until the target, the time limit or a cancellation, and then solves the
/// best board afresh.
Design search_for_board(const Board& board, const DesignOptions& options, Work& work);

}  // namespace ladders
