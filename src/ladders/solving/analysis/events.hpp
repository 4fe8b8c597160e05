#pragma once

#include "ladders/solving/analysis/game_equations.hpp"

namespace ladders {

// Whether, and how often, things happen in a game: the jumps and effects, by `Board`'s numbers for
// events, and resting on a square.

/// By event, the steps that set it off, at first hand or down a chain; each step once.
std::vector<std::vector<Transition>> rolls_by_event(const GameChain& game);

/// Each event's expected uses, which one solve gives for all. `probability` is left empty.
template <class T>
std::vector<EventFigures> event_uses(GameEquations<T>& solved);

/// The uses and the chance of at least one, which takes a solve for each event.
/// Throws `TooLarge` if that would take over `budget` multiplications.
template <class T>
std::vector<EventFigures> event_figures(GameEquations<T>& solved, double budget);

/// Fills in the chance of ever resting on the square of each row, which takes a solve for each.
/// Leaves them as they are if that would take over `budget` multiplications.
template <class T>
void add_resting_chances(GameEquations<T>& solved, double budget, std::vector<SquareFigures>& rows);

}  // namespace ladders
