#pragma once

// The refusals of games in which a roll, or a turn, could go on for ever. They hold for a piece on
// any square, as one can be placed anywhere.

#include <set>

#include "ladders/rules/board/board.hpp"

namespace ladders {

/// Throws `InputError` if one roll could go round jumps and effects for ever, or set off too many.
/// Until it has passed, `Board::apply` may never return.
void refuse_endless_rolls(const Board& board);
/// Throws `InputError` if a piece that plays alone could be left rolling in one turn for ever.
void refuse_endless_turns(const Board& board);

/// For those messages: `square 4`, or `squares 4, 7 and 9`.
std::string listed_squares(const std::set<Square>& squares);

/// A square whose jump or effect can lead to another that then acts, and that other; if there is
/// one.
std::optional<Jump> first_link_with_an_effect(const Board& board);

}  // namespace ladders
