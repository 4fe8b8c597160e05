#pragma once

#include "ladders/game.hpp"
#include "ladders/presentation/data/value.hpp"

namespace ladders::studio {

/// What a printed board says of a game, for the page to repeat: its `dice`, and by square the
/// `effects`, the `dice_on`, and in `usual_rolls` what was really thrown for a value of those.
Object words_for(const Game& game);

}  // namespace ladders::studio
