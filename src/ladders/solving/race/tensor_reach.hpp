#pragma once

#include "ladders/markov/chain/chain.hpp"
#include "ladders/solving/race/row_recipes.hpp"

namespace ladders {

/// What can become of a race from each of its positions, decided with no arithmetic.
struct TensorReach {
  /// Of the position that was asked about: whether somebody can win, and whether somebody must.
  bool is_possible = true;
  bool is_certain = true;
  /// By entry of the tensor, whether somebody can still win. Empty if no draw is within reach.
  Flags can_be_won;

  TensorReach(const RaceMoves& moves, const TensorShape& shape, const RowRecipes& recipes,
              std::size_t start, Work& work);
};

}  // namespace ladders
