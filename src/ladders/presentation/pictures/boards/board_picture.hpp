#pragma once

#include "ladders/presentation/pictures/boards/jump_routes.hpp"
#include "ladders/presentation/pictures/boards/special_marks.hpp"
#include "ladders/presentation/pictures/palette.hpp"

namespace ladders {

struct BoardStyle {
  Theme theme = Theme::classic;
  /// In place of the game's name.
  std::optional<std::string> title;
};

/// A page sets the legend itself, as text that can run on to another column or sheet.
Picture draw_board(const Game& game, Medium medium = Medium::file, const BoardStyle& style = {});

/// Along the routes that the router has found for them.
void add_jumps(Picture& picture, std::span<const Jump> jumps, const JumpRouter& router, double size,
               const Palette& palette);

/// The squares from `first` on, with all that is on them, where a layout with numbers puts them.
void add_numbered_board(Picture& picture, const BoardLayout& layout, const SpecialMarks& marks,
                        Square first, const Palette& palette);

/// A wall wherever neighbouring squares do not follow each other, and an arrow into each square
/// from `first` on.
void add_way(Picture& picture, const BoardLayout& layout, const Game& game, Square first,
             Color color);

}  // namespace ladders
