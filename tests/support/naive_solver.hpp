#pragma once

#include <utility>
#include <vector>

namespace ladders::testing {

/// Solves x = b + Q x, where `rows` are those of Q, by Gauss and Jordan.
inline std::vector<double> solve_naively(std::vector<std::vector<double>> rows,
                                         std::vector<double> b) {
  for (std::size_t pivot = 0; pivot < b.size(); ++pivot) {
    const double leaves = 1 - std::exchange(rows[pivot][pivot], 0);
    for (double& entry : rows[pivot]) entry /= leaves;
    b[pivot] /= leaves;
    for (std::size_t row = 0; row < b.size(); ++row) {
      const double share = std::exchange(rows[row][pivot], 0);
      for (std::size_t column = 0; column < b.size(); ++column)
        rows[row][column] += share * rows[pivot][column];
      b[row] += share * b[pivot];
    }
  }
  return b;
}

}  // namespace ladders::testing
