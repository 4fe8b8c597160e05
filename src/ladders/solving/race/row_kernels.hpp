#pragma once

// The two loops in which a race's tensor spends its time, on the best SIMD instructions that the
// machine has. Every machine gets the same digits.

#include "ladders/solving/race/row_recipes.hpp"
#include "ladders/solving/race/walk_tail.hpp"

namespace ladders {

/// Makes a row of `length` entries by its recipe. `offset` is that of its plane in each slab.
void make_row(const RowRecipe& recipe, const double* const* slabs, std::size_t offset,
              std::size_t length, double* row);

/// Writes each lane of `TensorShape::line` rows as one cache line, `shape.turned_lane_stride()`
/// after the last. With `bypasses_cache`, another thread may only read them after `flush_lanes`.
void write_lanes(const double* rows, const TensorShape& shape, bool bypasses_cache, double* lines);
void flush_lanes();

}  // namespace ladders
