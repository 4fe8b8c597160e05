#pragma once

// A chain file numbers its states, and those numbers are not squares. Its label file says which is
// which.

#include "ladders/base/work/work.hpp"
#include "ladders/context.hpp"
#include "ladders/game.hpp"
#include "ladders/markov/chain/labelled_chain.hpp"

namespace ladders {

/// `square_50`, or `waiting`.
std::string square_label(Square square);
/// By state, the square that its label names, for those that have such a label.
std::map<State, std::string> labelled_squares(const MarkovChain& chain);
/// Warns if one of an option's names is the number of a state that is labelled as another square.
void warn_of_numbers_unlike_squares(const MarkovChain& chain, std::string_view option,
                                    const std::vector<std::string>& names, Work& work);

}  // namespace ladders
