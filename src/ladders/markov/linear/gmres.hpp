#pragma once

#include <functional>
#include <vector>

#include "ladders/base/work/work.hpp"

namespace ladders {

using LinearMap = std::function<std::vector<double>(const std::vector<double>&)>;

struct GmresLimits {
  /// The share of the first residual at which to stop.
  double tolerance = 0;
  /// Multiplications for one use of the map, and for everything.
  double map_cost = 0;
  double budget = 0;
};

/// Approaches the y with y = constant + map(y) by restarted GMRES, until the limits, rounding or
/// stalling end the gains. What it spends is taken off the budget. The caller must judge the result
/// by its residual.
std::vector<double> approach_fixed_point(const LinearMap& map, const std::vector<double>& constant,
                                         GmresLimits& limits, Work& work);

}  // namespace ladders
