#pragma once

#include "ladders/draw/picture.hpp"
#include "ladders/results.hpp"

namespace ladders {

/// The board, coloured by the best choice: once for each moment at which the game has choices.
Picture draw_strategy(const BestStrategy& best, Medium medium = Medium::file);

}  // namespace ladders
