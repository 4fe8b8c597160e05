#pragma once

#include "ladders/presentation/pictures/boards/board_layout.hpp"

namespace ladders {

/// The ladders, the snakes and the effects that move a piece, in thin lines that leave the colours
/// of the squares to be read.
void add_faint_jumps(Picture& picture, const BoardLayout& layout, const Game& game);

}  // namespace ladders
