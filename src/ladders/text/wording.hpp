#pragma once

// How figures and games are put into words, in the terminal, in pictures and in the report.

#include <string>
#include <vector>

#include "ladders/results.hpp"

namespace ladders {

/// To this many significant digits, or `infinite`, `undefined` or `about 3.2e400`.
std::string decimal(const Number& number, int digits = 6);
/// `41.18%`; very small shares and those very near 1 keep enough digits to show it.
std::string percent(const Number& share, int places = 2);
/// With its sign.
std::string signed_decimal(const Number& number, int digits = 6);
/// The number, or `otherwise`.
std::string turn_count(const TurnCount& turns, std::string_view otherwise = "none");
/// `47 → 26`.
std::string jump_label(const Jump& jump);
/// `square 99`, or `squares 1-9 and 12`.
std::string squares_phrase(const std::vector<Square>& squares);

/// The name, safe to print, or a general one.
std::string game_title(const Game& game);
/// `classic: 100 squares, dice d6.`
std::string game_caption(const Game& game);
/// `100 squares, 9 ladders and 10 snakes`.
std::string board_phrase(const Game& game);
/// The dice, the finish and the house rules, a sentence each.
std::vector<std::string> rule_sentences(const Game& game);
/// Why the game may never end.
std::string trap_sentence(const Game& game, const std::vector<Square>& traps);
std::string decay_sentence(const std::string& decay_rate, bool has_traps);

/// The round step, 1, 2 or 5 times a power of ten, that is at least `least`.
double round_step(double least);

}  // namespace ladders
