#pragma once

#include <functional>
#include <vector>

#include "ladders/base/work.hpp"

namespace ladders {

using LinearMap = std::function<std::vector<double>(const std::vector<double>&)>;

/// Approaches the y with y = constant + map(y) by restarted GMRES, until rounding or stalling ends
/// the gains. The caller must judge the result by its residual.
std::vector<double> approach_fixed_point(const LinearMap& map, const std::vector<double>& constant,
                                         Work& work);

}  // namespace ladders
