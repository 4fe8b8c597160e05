#pragma once

// The refusals of games in which a roll, or a turn, could go on for ever. They hold for a piece on
// any square, as one can be placed anywhere.

#include "ladders/rules/board/board.hpp"

namespace ladders {

/// Throws `InputError` if one roll could go round jumps and effects for ever, or set off too many.
/// Until it has passed, `Board::apply` may never return.
void refuse_endless_rolls(const Board& board);
/// Throws `InputError` if a piece that plays alone could be left rolling in one turn for ever.
void refuse_endless_turns(const Board& board);
/// The same for a race of so many, in which the others may send a piece back again and again.
void refuse_endless_turns_in_race(const Board& board, std::size_t players);

/// A square whose jump or effect can lead to another that then acts, and that other; if there is
/// one.
std::optional<Jump> first_link_with_an_effect(const Board& board);

}  // namespace ladders
