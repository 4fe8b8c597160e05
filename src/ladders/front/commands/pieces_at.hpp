#pragma once

#include "ladders/base/values/node.hpp"
#include "ladders/game.hpp"

namespace ladders {

/// Squares, ranges of them, and the words `waiting` and `jail`.
std::vector<Square> squares_in(const Node& node);
/// One square, or `jail`.
std::optional<Square> place_in(const Node& node);

/// The pieces of each player, from text such as `3+7,5+5` or from a list of lists. Empty if it is
/// just one square for each, which is what `at` itself takes.
std::vector<std::vector<Square>> pieces_at_in(const Node& node);

}  // namespace ladders
