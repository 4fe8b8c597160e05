#pragma once

#include "ladders/analysis/game_equations.hpp"

namespace ladders {

/// By jump, the rolls that take it, by landing on it or at the end of another.
std::vector<std::vector<Transition>> rolls_by_jump(const GameChain& game);

/// Each jump's expected uses, which one solve gives for all. `probability` is left undefined.
template <class T>
std::vector<JumpFigures> jump_uses(GameEquations<T>& solved);

/// The uses and the chance of at least one, which takes a solve for each jump.
/// Throws `TooLarge` if that would take over `budget` multiplications.
template <class T>
std::vector<JumpFigures> jump_figures(GameEquations<T>& solved, double budget);

}  // namespace ladders
