#pragma once

// The sentence or two with which the text of each command begins.

#include "ladders/ladders.hpp"
#include "ladders/presentation/wording/figure_writer.hpp"

namespace ladders {

/// Of a game that has a finish.
std::string answer_in_words(const Analysis& result, FigureWriter figures);
std::string answer_in_words(const Simulation& result, FigureWriter figures);

std::string answer_in_words(const Distribution& result, FigureWriter figures);
std::string answer_in_words(const Position& result, FigureWriter figures);
std::string answer_in_words(const Race& result, FigureWriter figures);
std::string answer_in_words(const Sweep& result, FigureWriter figures);
std::string answer_in_words(const Design& result, FigureWriter figures);

}  // namespace ladders
