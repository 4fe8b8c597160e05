#pragma once

// The rules as they are printed beside a board: said to the players, in words that a child knows.

#include <string>
#include <vector>

#include "ladders/rules/board/marks.hpp"

namespace ladders {

/// What to roll: `one die`, `two 4-sided dice plus 1` or `a die with the faces 1, 2, 2 and 3`.
std::string dice_phrase(const Dice& dice);
/// A paragraph each, from the start to the finish. Special squares are left to the next function.
std::vector<std::string> rules_for_players(const Board& board);
/// As `square_rules`.
std::string square_rules_for_players(const Game& game, const EffectList& effects, Square square);

}  // namespace ladders
