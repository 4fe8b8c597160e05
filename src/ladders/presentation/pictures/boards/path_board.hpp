#pragma once

#include "ladders/presentation/pictures/boards/special_marks.hpp"
#include "ladders/presentation/pictures/palette.hpp"

namespace ladders {

/// A board with a path for each seat: its cells, and a line in each seat's colour through them.
void add_board_of_paths(Picture& picture, const BoardLayout& layout, const SpecialMarks& marks,
                        const Palette& palette);

/// The marks of the safe and the guarded squares, of the layout's path.
void add_refuge_marks(Picture& picture, const BoardLayout& layout, const Game& game);

}  // namespace ladders
