#pragma once

#include "ladders/solving/race/race_walk.hpp"
#include "ladders/solving/race/row_recipes.hpp"

namespace ladders {

/// Plays turns on the chances of all of a race's positions at once. The moves and the recipes must
/// outlive it.
class TensorTurns {
 public:
  /// Rolls are only counted if `counts_rolls`.
  TensorTurns(const RaceMoves& moves, const TensorShape& shape, const RowRecipes& recipes,
              bool counts_rolls, Work& work);

  /// Fills `after` with the chances once the mover of `before` has had its turn. Throws `TooLarge`
  /// if turns have too many rolls.
  TurnFigures play(const double* before, double* after);
  /// Bounds the relative error that any turn so far has added to any chance.
  double error_of_a_turn() const;

 private:
  /// Places in mid-turn that can lead to each other.
  struct Loop {
    std::vector<Place> places;
    /// If not, there is one place, and one sweep settles it.
    bool needs_sweeps = false;
  };
  /// What a thread writes to.
  struct alignas(128) Scratch {
    TensorMemory rows;
    std::vector<Place> middle;
    RowRecipe recipe;
    double most_roundings = 0;
  };

  void find_loops();
  void play_bonus_rolls();
  /// Says whether that changed the slab of a place in mid-turn.
  bool remake_slab(Place place, bool compares);
  /// A strip is the rows of one plane for `TensorShape::line` places of the mover.
  TurnFigures end_turn_in(std::size_t first_strip, std::size_t end_strip, double* after,
                          Scratch& scratch) const;
  void make(Place end, std::size_t plane, double* row, Scratch& scratch) const;

  const RaceMoves& moves_;
  TensorShape shape_;
  const RowRecipes& recipes_;
  bool counts_rolls_;
  Work& work_;
  /// Each comes after those that lead to it.
  std::vector<Loop> loops_;
  /// By place, its slab in this turn.
  std::vector<const double*> slabs_;
  /// Those of the places in mid-turn, and one to spare.
  std::vector<TensorMemory> mid_turn_;
  /// By worker.
  std::vector<Scratch> scratch_;
  /// The most rows that have been made one from another within a turn.
  double most_steps_ = 1;
};

}  // namespace ladders
