#pragma once

#include "ladders/plot.hpp"
#include "ladders/presentation/pictures/picture.hpp"
#include "ladders/rules/board/board.hpp"

namespace ladders {

/// A page of this size with the counters for squares of that size, and the game's cards or
/// spinners.
Picture draw_cut_outs(const Board& board, Point page, double square_size, Theme theme);

}  // namespace ladders
