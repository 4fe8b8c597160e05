#pragma once

#include "ladders/game.hpp"
#include "ladders/rules/settings/effect.hpp"

namespace ladders {

/// Words about rolling, as they are for the game: with cards, `roll again` becomes `draw again`.
std::string for_dice_or_cards(const Game& game, std::string words);
/// What the game's players do in a turn, for the rules on a sheet. It must have cards.
std::vector<std::string> card_rules_for_players(const Game& game);
/// Empty unless the game's cards lead past its last square, and such a move is not played.
std::string blocked_cards_remedy(const Game& game);

}  // namespace ladders
