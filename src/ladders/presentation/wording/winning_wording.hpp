#pragma once

// How the way to win is put into words, in the terminal and in the report.

#include "ladders/presentation/terminal/page.hpp"
#include "ladders/winning_strategy.hpp"

namespace ladders {

/// What to do in the position that was asked about, as a friend would say it.
std::string advice_sentences(const WinningStrategy& result, FigureWriter figures);
/// Of a new game: who wins, and what playing to win gains over playing for speed.
std::string winning_verdict(const WinningStrategy& result, FigureWriter figures = FigureWriter());
/// How to read `difference_rows`.
std::string differences_key(const WinningStrategy& result);

// Tables, with their headings first.

std::vector<Row> match_rows(const std::vector<WinningStrategy::Match>& matches,
                            FigureWriter figures = FigureWriter());
/// The runs that gain most over playing for speed, with one for each square and moment.
std::vector<Row> difference_rows(const WinningStrategy& result);

}  // namespace ladders
