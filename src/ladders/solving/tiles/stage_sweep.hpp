#pragma once

#include "ladders/solving/tiles/figure_array.hpp"
#include "ladders/solving/tiles/stage_plan.hpp"

namespace ladders {

/// The figures of a stage, as the mover sees them.
template <class T>
struct StageFigures {
  /// Before a roll, for one streak after another.
  T* before = nullptr;
  /// Once the turn is over, which is the mirror of the first streak's.
  T* after = nullptr;
  /// See `StagePlan::later_arrays`.
  std::vector<const T*> later;
  /// See `StagePlan::constant_rows`.
  std::vector<T> constants;
  /// If there is one, a seat that plays to win chooses by it, with figures this close as ties.
  const StageFigures* guide = nullptr;
  T tie = 0;
};

/// Gauss-Seidel sweeps over one stage, on all threads.
class StageSweep {
 public:
  /// The layout and the moves must outlive it.
  StageSweep(const TileLayout& layout, std::span<const SideMoves> moves, std::size_t stage,
             Work& work);

  const StagePlan& plan() const { return plan_; }
  /// Of `StageFigures::before`, and of `after`.
  std::size_t size() const { return stage_size_ * streaks_; }
  std::size_t mirror_size() const { return stage_size_; }
  /// The most that working out one figure in doubles can round it.
  double rounding() const;

  /// Writes its changes into the last of `changes`, which are those of its cycle so far.
  template <class T>
  ChangeSums sweep(const StageFigures<T>& figures, std::span<float* const> changes) const;
  /// Sweeps lower and upper figures, rounding each its own way. Gives how many of them are then not
  /// strictly within `margin` of `guess`.
  std::size_t sweep_bounds(const StageFigures<double>& lower, const StageFigures<double>& upper,
                           const double* guess, double margin) const;
  /// Calls `change(first, count)` for all of `before`, a part at a time, and then mirrors that part
  /// into `after`.
  template <class T>
  void rewrite(T* before, T* after,
               const std::function<void(std::size_t, std::size_t)>& change) const;

 private:
  template <class T>
  class PairSweep;

  template <class T>
  void mirror(Tile tile, const T* before, T* after) const;
  /// Calls `act(first, count)` for each of a pair's parts of `StageFigures::before`.
  template <class Act>
  void for_each_part(const StagePlan::Pair& pair, const Act& act) const;
  /// Adds up `of_pair(pair, scratch)` in a fixed order.
  template <class Sums, class OfPair>
  Sums sum_over_pairs(const OfPair& of_pair) const;

  const TileLayout& layout_;
  std::span<const SideMoves> moves_;
  StagePlan plan_;
  std::size_t stage_size_;
  int streaks_;
  Work& work_;
  /// By face.
  std::tuple<std::vector<float>, std::vector<double>> chances_;
  std::size_t faces_;
  /// By worker: the slots of a group, and then a copy of a pair.
  std::vector<FigureArray> scratch_;
};

}  // namespace ladders
