#pragma once

// The loop in which a `RowSweep` spends its time, on the best SIMD instructions that the machine
// has. Every machine gets the same digits.

#include <span>

namespace ladders {

/// One outcome of an option: the row to which it leads, and its weight.
struct RowTerm {
  const double* source;
  double weight;
  bool ends_option;
};

/// What becomes of each entry of a row, given the sum of each option's terms.
enum class RowRule { set_to_greatest, raise_to_greatest, raise_to_least };

/// It does nothing if there are no terms.
void combine_rows(std::span<const RowTerm> terms, RowRule rule, std::span<double> row);

}  // namespace ladders
