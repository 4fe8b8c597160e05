#pragma once

#include <array>

#include "ladders/solving/race/tensor_reach.hpp"
#include "ladders/solving/race/tensor_turns.hpp"

namespace ladders {

/// The walk of pieces that meet, and that each ignore the others. The moves must outlive it.
class TensorWalk final : public RaceWalk {
 public:
  TensorWalk(const RaceMoves& moves, const std::vector<Square>& seats, Work& work);

  /// The bytes that it takes, with so many places between turns and in all.
  static double bytes(std::size_t players, std::size_t between_turns, std::size_t places);

  bool is_possible() const override { return reach_.is_possible; }
  bool is_certain() const override { return reach_.is_certain; }
  bool counts_rolls() const override { return reach_.is_certain && !moves_.turn_is_one_roll(); }
  double most_rolls_in_a_turn() const override { return moves_.most_rolls_in_a_turn(); }
  double error_of_a_turn() const override { return turns_.error_of_a_turn(); }
  void remember() override { remembered_ = present_; }
  WalkTail tail() const override;

 private:
  TurnFigures play_turn(int seat) override;

  const RaceMoves& moves_;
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
};

}  // namespace ladders
