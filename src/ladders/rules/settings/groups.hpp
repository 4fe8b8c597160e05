#pragma once

// Named lists of squares.

#include "ladders/base/values/node.hpp"
#include "ladders/base/words/names.hpp"
#include "ladders/game.hpp"

namespace ladders {

using Groups = std::map<std::string, std::vector<Square>>;

inline constexpr auto colour_names =
    word_list("red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "white",
              "grey", "gray", "black", "light blue", "dark blue");

/// The game's `groups`, and those that its `colours` make.
Groups all_groups(const Game& game);

/// From a map, or from text such as `red: 1, 4; blue: 2, 5`. It sets the groups given and keeps the
/// rest. An empty one is cleared. Throws `InputError`.
void read_groups(Game& game, const Node& value);
/// Null if there are none.
Node written_groups(const Game& game);
/// Checks the colours too. Puts the names in lower case, as effects have them, and the squares in
/// order. Throws `InputError`.
void check_groups(Game& game);

}  // namespace ladders
