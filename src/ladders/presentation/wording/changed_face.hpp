#pragma once

// A square's own dice are often the usual ones with one value changed, as the Goose's first nine
// is. Players know them by that change, and not by their weights.

#include <optional>
#include <string>

#include "ladders/game.hpp"

namespace ladders {

/// `a roll of 9 goes to 26 or 53, with equal chances`, if that is all that is special about the
/// dice of this square.
std::optional<std::string> changed_face_phrase(const Game& game, Square square);
/// What the usual dice show when a roll from this square counts as another `value`: 9 for the
/// Goose's first 26. Nothing for an ordinary roll.
std::optional<int> usual_roll(const Game& game, Square from, int value);

}  // namespace ladders
