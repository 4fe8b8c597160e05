#pragma once

// What a board shows besides its numbers and its jumps.

#include "ladders/rules/board/board.hpp"

namespace ladders {

/// The squares that have an effect, dice or a caption, in order.
std::vector<Square> marked_squares(const Game& game);

/// From an effect to another square, to which one of its actions is sure to lead.
struct Arrow {
  Square from = 0;
  Square to = 0;
};

std::vector<Arrow> arrows_of(const Board& board);
/// Without those of cards on a ring, which would fill its middle.
std::vector<Arrow> arrows_to_draw(const Board& board);

}  // namespace ladders
