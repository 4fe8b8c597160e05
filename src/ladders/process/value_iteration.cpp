#include "ladders/process/value_iteration.hpp"

#include <Eigen/Core>

namespace ladders {

Gaps gaps_between(const SidesByRank<double>& bounds) {
  const auto array_of = [](const std::vector<double>& values) {
    return Eigen::Map<const Eigen::ArrayXd>(values.data(), std::ssize(values));
  };
  const auto gaps = 1 - array_of(bounds.mover) - array_of(bounds.other);
  return {gaps.maxCoeff(), gaps.sum()};
}

}  // namespace ladders
