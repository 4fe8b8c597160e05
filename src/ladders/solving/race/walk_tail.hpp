#pragma once

#include "ladders/base/work/work.hpp"
#include "ladders/markov/chain/chain.hpp"

namespace ladders {

/// Chances below this are dropped, as arithmetic on those near the end of a double's range is slow.
inline constexpr double least_walked_chance = 1e-280;

/// How nearly the chances x' of a race's open positions are a multiple of what they were, x, a
/// stride of some rounds before. The rest of the race is taken to repeat that stride, smaller each
/// time by `ratio`; docs/methods.md derives the bounds.
struct WalkTail {
  /// The sums of x and of x'.
  double open_before = 0;
  double open = 0;
  /// Their quotient.
  double ratio = 0;
  /// Bounds the sum of |x' - `ratio` x|.
  double residual = 0;
  /// Bounds each quotient x' / x.
  double largest_ratio = 0;

  /// How the chances lie in memory: in so many slabs of some length, `stride` apart.
  struct Slabs {
    std::size_t count;
    std::size_t length;
    std::size_t stride;
  };
  /// Counts the positions that `can_be_won` marks, or all if it is empty.
  WalkTail(Slabs shape, const double* before, const double* after, const Flags& can_be_won,
           Work& work);

  /// Whether every position is emptying, without which there is no bound on time.
  bool is_shrinking() const { return largest_ratio < 1; }
  /// Bounds the absolute error of the chance of anything that happens later.
  double chance_error() const { return residual / (1 - ratio); }
  /// Bounds the absolute error of the expected strides that are still to come.
  double strides_error() const;
};

}  // namespace ladders
