#pragma once

#include "ladders/presentation/pictures/boards/board_picture.hpp"

namespace ladders {

/// A page to print and play on: the title, the board with its start and the way along it, and the
/// rules. It is upright or on its side, whichever gives larger squares. Throws `InputError` if they
/// would be too small to read.
Picture draw_sheet(const Game& game, Paper paper, const BoardStyle& style);

}  // namespace ladders
