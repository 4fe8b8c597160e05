#pragma once

#include "ladders/draw/picture.hpp"
#include "ladders/game.hpp"

namespace ladders {

Picture draw_board(const Game& game, Medium medium = Medium::file);

}  // namespace ladders
