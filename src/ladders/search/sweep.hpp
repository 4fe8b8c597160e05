#pragma once

#include "ladders/game/board.hpp"

namespace ladders {

/// The rows of a sweep, ranked, and its baseline.
Sweep run_sweep(const Board& board, const SweepOptions& options, Work& work);

}  // namespace ladders
