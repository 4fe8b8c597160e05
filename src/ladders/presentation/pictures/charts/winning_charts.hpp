#pragma once

#include "ladders/presentation/pictures/picture.hpp"
#include "ladders/winning_strategy.hpp"

namespace ladders {

// Maps over the squares of both players. The strategy must have runs.

/// The choice that plays to win, for each moment of choosing; and where it differs from the
/// fastest.
Picture draw_winning_strategy(const WinningStrategy& winning);
/// Only the last of those.
Picture draw_differences_for_page(const WinningStrategy& winning);

}  // namespace ladders
