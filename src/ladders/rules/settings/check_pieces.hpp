#pragma once

#include "ladders/game.hpp"

namespace ladders {

/// The part of `checked` for paths and for several pieces. The game's effects are in order.
void check_pieces(Game& game);

}  // namespace ladders
