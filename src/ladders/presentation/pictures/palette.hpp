#pragma once

#include "ladders/plot.hpp"
#include "ladders/presentation/pictures/picture.hpp"

namespace ladders {

/// What a theme does to a board.
struct Palette {
  /// In turn. With an even number of them, no square is like the one above it.
  std::vector<Color> squares;
  Color start;
  Color finish;
  Color lines;
  /// Of the title and the frames on a sheet.
  Color accent;
  Color wood;
  Color dark_wood;
  std::vector<Color> snakes;
  Color snake_edge;
  /// How much larger than usual the numbers are, and the jumps.
  double number_scale = 1;
  double jump_scale = 1;
  /// Of the seats' paths, in turn. Those of Ludo come first.
  std::vector<Color> seats{colors::vermilion, colors::green,  colors::orange,
                           colors::blue,      colors::purple, colors::sky};
  /// The dashes of a path's line, in squares, where no colour tells it from the cells' edges.
  double path_dash = 0;
  /// How much of a ladder's rail is `wood`. The rest is its outline.
  double wood_share = 0.45;
};

/// Light enough for black to be read on, and the first four unlike in grey. Any further choices
/// share the last.
inline constexpr std::array<Color, 8> choice_colors{{{0x62aee0},
                                                     {0xf8d580},
                                                     {0x86cdb0},
                                                     {0xcf7fa8},
                                                     {0xf5ee8c},
                                                     {0xee9a73},
                                                     {0xb3aee8},
                                                     {0xc9bda5}}};
inline constexpr Color no_choice_color{0xeceef1};

/// One part of a colour in so many, with white for the rest.
Color paled(Color color, int parts);

const Palette& palette_of(Theme theme);
/// Makes every colour black or white, whichever is nearer.
void make_black_and_white(Picture& picture);

}  // namespace ladders
