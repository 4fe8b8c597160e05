#pragma once

#include <algorithm>
#include <vector>

#include "ladders/markov/linear/accuracy.hpp"

namespace ladders {

/// The chance that some event ever happens, from how often it is expected to. Each time, it leaves
/// the walk in one of a few states. With p the chances that the first time leaves it in each, and H
/// the expected times that lead to each from each, the expected times from the start are
///
///     a = p (I + H)
///
/// Each of the `equations` is a column of I + H and then its entry of a, all right to within a
/// relative `error`. The answer is the sum of p.
template <class T>
Estimate<T> chance_by_renewal(std::vector<std::vector<T>> equations, double error) {
  // Adding up the equations puts it between two ratios, which agree if the ends are much alike.
  const std::size_t size = equations.size();
  std::vector<T> sums(size + 1);
  for (const auto& equation : equations) {
    for (std::size_t k = 0; k <= size; ++k) sums[k] += equation[k];
  }
  const auto [least, most] = std::minmax_element(sums.begin(), sums.end() - 1);
  Estimate<T> between{sums.back() / *most, to_double((*most - *least) / *least) + 2 * error};
  // The inverse of I + H has a norm of at most 2, so errors grow with H alone.
  const double by_solving = 4 * error * to_double(*most) * static_cast<double>(size);
  if (*least == *most || (!is_exact<T> && !(by_solving < between.error))) return between;

  for (std::size_t k = 0; k < size; ++k) {
    for (std::size_t row = 0; row < size; ++row) {
      const T factor = row == k ? T{} : equations[row][k] / equations[k][k];
      for (std::size_t column = k; column <= size; ++column)
        equations[row][column] = equations[row][column] - factor * equations[k][column];
    }
  }
  T total{};
  for (std::size_t k = 0; k < size; ++k) total += equations[k].back() / equations[k][k];
  return {total, is_exact<T> ? 0 : by_solving};
}

}  // namespace ladders
