#pragma once

#include "ladders/analysis/solved_game.hpp"

namespace ladders {

struct TensorRaceOptions {
  /// Multiplications.
  double budget = limits::operations;
  /// Whether a small race goes to its joint chain, where that would give a better answer.
  bool may_use_joint_chain = true;
};

/// Solves a race of two or more pieces that can meet, or be held. `seats` are their squares, none
/// the last. Throws `TooLarge`: at once, if the race is past the limit on memory or is forecast to
/// be past the budget.
Race solve_tensor_race(SolvedGame& game, const std::vector<Square>& seats,
                       TensorRaceOptions options = {});

}  // namespace ladders
