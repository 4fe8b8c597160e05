#pragma once

#include "ladders/solving/analysis/game_equations.hpp"

namespace ladders {

// The uses of jumps and effects, by `Board`'s numbers for events.

/// By event, the steps that set it off, at first hand or down a chain; each step once.
std::vector<std::vector<Transition>> rolls_by_event(const GameChain& game);

/// For each set of steps, the chance that the piece ever takes one of them: a solve for each set.
template <class T>
std::vector<Estimate<T>> chances_of_taking(GameEquations<T>& solved,
                                           const std::vector<std::vector<Transition>>& rolls,
                                           std::string_view task);

/// Each event's expected uses, which one solve gives for all. `probability` is left empty.
template <class T>
std::vector<EventFigures> event_uses(GameEquations<T>& solved);

/// The uses and the chance of at least one, which takes a solve for each event.
/// Throws `TooLarge` if that would take over `budget` multiplications.
template <class T>
std::vector<EventFigures> event_figures(GameEquations<T>& solved, double budget);

}  // namespace ladders
