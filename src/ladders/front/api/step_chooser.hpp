#pragma once

#include "ladders/solving/simulation/random.hpp"
#include "ladders/solving/simulation/sampler.hpp"

namespace ladders {

/// Throws the dice, or takes the values that were given, and makes and records the players'
/// choices.
class StepChooser {
 public:
  StepChooser(const Board& board, const std::optional<std::vector<int>>& rolls, Playthrough& result)
      : board_(board),
        rolls_(rolls),
        result_(result),
        random_(result.seed.value_or(0)),
        chance_(board) {}

  bool is_out_of_rolls() const { return rolls_ && next_roll_ == rolls_->size(); }

  /// Of a piece's next step. A roll begins a new move, and choices belong to the last.
  const Outcome& outcome_for(Piece piece, std::size_t seat);

 private:
  Face given_face(Piece piece, const Action& roll);

  const Board& board_;
  const std::optional<std::vector<int>>& rolls_;
  Playthrough& result_;
  Random random_;
  OutcomeSampler chance_;
  std::size_t next_roll_ = 0;
};

}  // namespace ladders
