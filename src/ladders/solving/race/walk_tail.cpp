#include "ladders/solving/race/walk_tail.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "ladders/base/numbers/scalar.hpp"

namespace ladders {

WalkTail::WalkTail(Slabs shape, const double* before, const double* after, const Flags& can_be_won,
                   Work& work) {
  struct Sums {
    double before = 0;
    double after = 0;
    double residual = 0;
    double largest_ratio = 0;
  };
  // Calls `add(sums, x, x')` for each position, and keeps sums by slab.
  std::vector<Sums> slabs(shape.count);
  const auto for_each_position = [&](const auto& add) {
    work.for_blocks(slabs.size(), [&](std::size_t slab, std::size_t /*worker*/) {
      work.poll();
      Sums sums = slabs[slab];
      const std::size_t first = slab * shape.stride;
      for (std::size_t i = first; i < first + shape.length; ++i) {
        if (can_be_won.empty() || can_be_won[i]) add(sums, before[i], after[i]);
      }
      slabs[slab] = sums;
    });
  };

  // Near the chances that are dropped, a quotient means nothing.
  constexpr double least_compared = 1e15 * least_walked_chance;
  for_each_position([](Sums& sums, double was, double now) {
    sums.before += was;
    sums.after += now;
    if (now > sums.largest_ratio * was && now > least_compared) sums.largest_ratio = now / was;
  });
  for (const Sums& sums : slabs) {
    open_before += sums.before;
    open += sums.after;
    largest_ratio = std::max(largest_ratio, sums.largest_ratio * (1 + 4 * roundoff));
  }
  if (open <= least_compared) return;
  ratio = open / open_before;
  largest_ratio = std::max(largest_ratio, ratio);
  if (!is_shrinking()) return;

  for_each_position([ratio = ratio](Sums& sums, double was, double now) {
    sums.residual += std::abs(now - ratio * was);
  });
  for (const Sums& sums : slabs) residual += sums.residual;
  residual = 1.01 * (residual + roundoff * open);
}

double WalkTail::strides_error() const {
  if (residual == 0) return 0;
  // The residual is at most x, and x shrinks by `largest_ratio`, so n strides later what is left of
  // it is at most  min(residual, open_before * largest_ratio^n).  This is the sum, over `residual`.
  const double until_equal = std::log(residual / open_before) / std::log(largest_ratio);
  const double lifetime = std::max(until_equal, 0.0) + 1 + 1 / (1 - largest_ratio);
  return chance_error() * (lifetime + ratio / (1 - ratio));
}

}  // namespace ladders
