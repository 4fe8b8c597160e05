#pragma once

#include "ladders/solving/race/tensor.hpp"

namespace ladders {

/// How one row of a race's tensor comes from those of a step before. It is a weighted sum of whole
/// rows, but for the few lanes in which the last piece is in the way, or is needed.
struct RowRecipe {
  struct Source {
    Place slab;
    /// From the plane of the row that is made to that of this one, in entries.
    std::ptrdiff_t shift;
    double chance;
  };
  struct Entry {
    Source source;
    Place from_lane;
    Place to_lane;
  };
  /// In mid-turn a step may change nothing, and then be made any number of times.
  struct Repeat {
    Place lane;
    double factor;
  };

  // In this order: sum the rows, clear some lanes, add the entries, and multiply.
  std::vector<Source> rows;
  PlaceRange cleared;
  std::vector<Entry> entries;
  std::vector<Repeat> repeats;
  /// Bounds the relative error that this adds to any lane, in roundings.
  double roundings = 0;
};

/// The recipe of every row. Most rows are the same wherever the middle pieces are, and most others
/// depend on one of them; those recipes are kept. The moves must outlive it.
class RowRecipes {
 public:
  RowRecipes(const RaceMoves& moves, const TensorShape& shape);

  /// Of the row that has the mover at `end` of a move, and the middle pieces on these places. A
  /// recipe that is not kept is written to `spare`.
  const RowRecipe& of(Place end, std::span<const Place> middle, RowRecipe& spare) const {
    const RowRecipe* recipe = &usual_[end];
    for (std::size_t piece = 0; piece < middle.size(); ++piece) {
      const std::int32_t first = first_kept_[end * shape_.places + middle[piece]];
      if (first == has_no_effect) continue;
      if (first == not_kept || recipe != &usual_[end]) return write(end, middle, spare);
      recipe = &kept_[first + piece];
    }
    return *recipe;
  }

 private:
  static constexpr std::int32_t has_no_effect = -1;
  static constexpr std::int32_t not_kept = -2;

  const RowRecipe& write(Place end, std::span<const Place> middle, RowRecipe& recipe) const;
  void keep_recipes_of(Place end, std::size_t& room);

  const RaceMoves& moves_;
  TensorShape shape_;
  /// By end.
  std::vector<PlaceRange> beside_;
  std::vector<RowRecipe> usual_;
  /// By end and by the place of a middle piece: where its recipes begin, one for each such piece.
  std::vector<std::int32_t> first_kept_;
  std::vector<RowRecipe> kept_;
};

}  // namespace ladders
