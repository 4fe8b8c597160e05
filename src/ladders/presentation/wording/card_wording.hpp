#pragma once

#include "ladders/game.hpp"
#include "ladders/rules/settings/effect.hpp"

namespace ladders {

/// The words for a turn, which differ between dice and cards.
struct TurnWords {
  /// As in "roll again".
  std::string_view roll;
  /// As in "where the roll began".
  std::string_view move;
  /// What the finish rule is about.
  std::string_view going_too_far;
};

TurnWords turn_words(const Game& game);
/// What the game's players do in a turn, for the rules on a sheet. It must have cards.
std::vector<std::string> card_rules_for_players(const Game& game);
/// Empty unless the game's cards lead past its last square, and such a move is not played.
std::string blocked_cards_remedy(const Game& game);

}  // namespace ladders
