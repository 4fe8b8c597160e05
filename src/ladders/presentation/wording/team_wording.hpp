#pragma once

// How several pieces, and paths, are put into words.

#include "ladders/presentation/terminal/page.hpp"
#include "ladders/winning_strategy.hpp"

namespace ladders {

/// A sentence for each rule about those that the game has.
std::vector<std::string> team_rule_sentences(const Game& game);
/// `on 8 and 4, with 5 at home`. Pieces that are not listed are at home.
std::string team_phrase(const Game& game, std::vector<Square> squares);
/// Such a phrase for each seat.
std::string pieces_at_sentence(const Game& game, const std::vector<std::vector<Square>>& pieces);
/// `the piece on 8`, or `a new piece`, for the name of an option.
std::string piece_phrase(const Game& game, const std::string& option);
/// What the matches of one strategy against others show, and how they were found.
std::string skill_sentences(const std::vector<WinningStrategy::Match>& matches);

}  // namespace ladders
