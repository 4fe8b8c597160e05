#pragma once

#include "ladders/presentation/pictures/picture.hpp"
#include "ladders/strategy.hpp"

namespace ladders {

/// The board, coloured and marked by the best choice: once for each moment at which the game has
/// choices.
Picture draw_strategy(const BestStrategy& best);
/// One of those boards, for a page.
Picture draw_strategy_for_page(const BestStrategy& best, Moment when);

}  // namespace ladders
