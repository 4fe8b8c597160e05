#pragma once

#include "ladders/base/values/node.hpp"
#include "ladders/game.hpp"

namespace ladders {

/// The text of cards that are given as text, as a list, or as a map of their weights.
std::string cards_text_in(const Node& node);
/// Throws `InputError` if the game has cards, and a rule that needs dice.
void check_cards(const Game& game);
/// The `rolls` that were given as `option` or, in a game with cards, those that `drawn` names.
/// Throws `InputError` if the wrong one of the two is given, or a card is not in the deck.
std::vector<int> rolls_or_cards(const Rules& rules, std::string_view option, std::vector<int> rolls,
                                std::string_view drawn);

}  // namespace ladders
