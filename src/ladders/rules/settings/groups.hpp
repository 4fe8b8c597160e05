#pragma once

// Named lists of squares.

#include "ladders/base/values/node.hpp"
#include "ladders/game.hpp"

namespace ladders {

/// From a map, or from text such as `red: 1, 4; blue: 2, 5`. It sets the groups given and keeps the
/// rest. An empty one is cleared. Throws `InputError`.
void read_groups(Game& game, const Node& value);
/// Null if there are none.
Node written_groups(const Game& game);
/// Puts the names in lower case, as effects have them, and the squares in order. Throws
/// `InputError`.
void check_groups(Game& game);

}  // namespace ladders
