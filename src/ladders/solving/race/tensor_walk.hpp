#pragma once

#include <array>

#include "ladders/solving/race/tensor_reach.hpp"
#include "ladders/solving/race/tensor_tail.hpp"
#include "ladders/solving/race/tensor_turns.hpp"

namespace ladders {

/// The chances of a race's positions, round after round, and what each turn has added. The moves
/// must outlive it.
class TensorWalk {
 public:
  TensorWalk(const RaceMoves& moves, const std::vector<Square>& seats, Work& work);

  /// The bytes that it takes, with so many places between turns and in all.
  static double bytes(std::size_t players, std::size_t between_turns, std::size_t places);

  const TensorReach& reach() const { return reach_; }
  bool counts_rolls() const { return reach_.is_certain && !moves_.turn_is_one_roll(); }
  /// From the first.
  const std::vector<TurnFigures>& turns() const { return figures_; }
  std::int64_t round() const { return round_of_turn(std::ssize(figures_), players_); }
  double error_of_a_turn() const { return turns_.error_of_a_turn(); }

  void play_round();
  /// Keeps the present chances, for `tail` to compare with those after a round or more.
  void remember() { remembered_ = present_; }
  TensorTail tail() const;

 private:
  const RaceMoves& moves_;
  int players_;
  Work& work_;
  TensorShape shape_;
  RowRecipes recipes_;
  std::size_t start_;
  TensorReach reach_;
  TensorTurns turns_;
  /// Turns go back and forth between the two that are not remembered.
  std::array<TensorMemory, 3> tensors_;
  std::size_t present_ = 0;
  std::size_t remembered_ = 0;
  std::vector<TurnFigures> figures_;
};

}  // namespace ladders
