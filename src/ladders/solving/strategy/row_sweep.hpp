#pragma once

#include "ladders/base/work/work.hpp"
#include "ladders/process/duel.hpp"
#include "ladders/rules/race/race_of_two.hpp"
#include "ladders/solving/strategy/row_bounds.hpp"

namespace ladders {

/// The shortcut for `sweep_positions` in a race of two. A step leaves the other piece alone unless
/// they meet, so a whole row of bounds is a weighted sum of other rows. The race must outlive it.
class RowSweep {
 public:
  using Ahead = Lookahead<RaceOfTwo, double>;

  explicit RowSweep(const RaceOfTwo& race);

  /// About how many multiplications it takes.
  double cost() const { return cost_; }
  /// The bounds must be the same ones each time.
  void operator()(Ahead& lookahead, SidesByRank<double>& bounds);
  /// The same in half the time, for figures that are no bounds: it sets the mover's, and between
  /// turns takes the other's to be what is left of 1.
  void estimate(Ahead& lookahead, SidesByRank<double>& scores);
  /// After the figures between turns have been set from outside.
  void reload(const SidesByRank<double>& bounds);

 private:
  using Index = RaceOfTwo::Index;

  /// How one row of one layer is made.
  struct Recipe {
    RaceOfTwo::Position first;
    /// Empty if every column is taken singly.
    Sides<std::vector<RowTerm>> terms;
    /// The columns for which the terms do not hold.
    std::vector<Index> singly;
  };

  /// Where the bounds after a move begin, as the mover sees them.
  Sides<const double*> row_after(Index row, Seat mover, const SidesByRank<double>& bounds) const;
  Recipe recipe_for(RaceOfTwo::Position first, const Ahead& lookahead,
                    const SidesByRank<double>& bounds) const;
  const std::vector<Recipe>& recipes(const Ahead& lookahead, const SidesByRank<double>& bounds);
  void sweep_by_shells(Ahead& lookahead, SidesByRank<double>& bounds) const;
  void transpose(RaceOfTwo::Position first, const SidesByRank<double>& bounds);

  const RaceOfTwo& race_;
  double cost_ = 0;
  std::int64_t sweeps_ = 0;
  /// The bounds between turns, transposed: by the seat that has just moved, by its piece, and by
  /// the piece that is to move.
  SidesByRank<double> after_turn_;
  /// A row of them once the mover has won.
  SidesByRank<double> won_;
  /// From the last row to the first.
  std::vector<Recipe> recipes_;
  std::vector<Sides<double>> single_bounds_;
};

}  // namespace ladders
