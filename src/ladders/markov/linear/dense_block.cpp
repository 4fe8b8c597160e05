#include "ladders/markov/linear/dense_block.hpp"

#include <algorithm>

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ladders/markov/linear/dense_block.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ladders::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Products and sums are rounded apart, never fused, so that every machine gets the same digits.

/// One row and one vector of the sum.
template <class Tag>
HWY_INLINE void add_strip(Tag tag, Block<double> sum, Block<double> left, Block<double> right,
                          std::size_t depth) {
  auto total = hn::LoadU(tag, sum[0]);
  for (std::size_t k = 0; k < depth; ++k)
    total = hn::Add(total, hn::Mul(hn::Set(tag, left[0][k]), hn::LoadU(tag, right[k])));
  hn::StoreU(total, tag, sum[0]);
}

/// Four rows and two vectors of the sum, which all stay in registers.
template <class Tag>
HWY_INLINE void add_tile(Tag tag, Block<double> sum, Block<double> left, Block<double> right,
                         std::size_t depth) {
  const std::size_t lanes = hn::Lanes(tag);
  auto low0 = hn::LoadU(tag, sum[0]), high0 = hn::LoadU(tag, sum[0] + lanes);
  auto low1 = hn::LoadU(tag, sum[1]), high1 = hn::LoadU(tag, sum[1] + lanes);
  auto low2 = hn::LoadU(tag, sum[2]), high2 = hn::LoadU(tag, sum[2] + lanes);
  auto low3 = hn::LoadU(tag, sum[3]), high3 = hn::LoadU(tag, sum[3] + lanes);
  for (std::size_t k = 0; k < depth; ++k) {
    const auto low = hn::LoadU(tag, right[k]);
    const auto high = hn::LoadU(tag, right[k] + lanes);
    auto factor = hn::Set(tag, left[0][k]);
    low0 = hn::Add(low0, hn::Mul(factor, low));
    high0 = hn::Add(high0, hn::Mul(factor, high));
    factor = hn::Set(tag, left[1][k]);
    low1 = hn::Add(low1, hn::Mul(factor, low));
    high1 = hn::Add(high1, hn::Mul(factor, high));
    factor = hn::Set(tag, left[2][k]);
    low2 = hn::Add(low2, hn::Mul(factor, low));
    high2 = hn::Add(high2, hn::Mul(factor, high));
    factor = hn::Set(tag, left[3][k]);
    low3 = hn::Add(low3, hn::Mul(factor, low));
    high3 = hn::Add(high3, hn::Mul(factor, high));
  }
  hn::StoreU(low0, tag, sum[0]), hn::StoreU(high0, tag, sum[0] + lanes);
  hn::StoreU(low1, tag, sum[1]), hn::StoreU(high1, tag, sum[1] + lanes);
  hn::StoreU(low2, tag, sum[2]), hn::StoreU(high2, tag, sum[2] + lanes);
  hn::StoreU(low3, tag, sum[3]), hn::StoreU(high3, tag, sum[3] + lanes);
}

/// A part of the product whose share of `left` stays in the nearest cache.
HWY_INLINE void add_part(Block<double> sum, Block<double> left, Block<double> right,
                         ProductShape shape) {
  const hn::CappedTag<double, 8> tag;
  const hn::CappedTag<double, 1> single;
  const std::size_t lanes = hn::Lanes(tag);
  const std::size_t tiled_rows = shape.rows / 4 * 4;
  const std::size_t tiled_columns = shape.columns / (2 * lanes) * (2 * lanes);
  for (std::size_t column = 0; column < tiled_columns; column += 2 * lanes) {
    for (std::size_t row = 0; row < tiled_rows; row += 4)
      add_tile(tag, sum.from(row, column), left.from(row, 0), right.from(0, column), shape.depth);
  }
  for (std::size_t row = 0; row < shape.rows; ++row) {
    std::size_t column = row < tiled_rows ? tiled_columns : 0;
    for (; column + lanes <= shape.columns; column += lanes)
      add_strip(tag, sum.from(row, column), left.from(row, 0), right.from(0, column), shape.depth);
    for (; column < shape.columns; ++column) {
      add_strip(single, sum.from(row, column), left.from(row, 0), right.from(0, column),
                shape.depth);
    }
  }
}

void add_block_product_with(Block<double> sum, Block<double> left, Block<double> right,
                            ProductShape shape) {
  constexpr std::size_t part_depth = 64;
  constexpr std::size_t part_rows = 32;
  for (std::size_t k = 0; k < shape.depth; k += part_depth) {
    for (std::size_t row = 0; row < shape.rows; row += part_rows) {
      add_part(sum.from(row, 0), left.from(row, k), right.from(k, 0),
               {std::min(part_rows, shape.rows - row), shape.columns,
                std::min(part_depth, shape.depth - k)});
    }
  }
}

}  // namespace ladders::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ladders {

HWY_EXPORT(add_block_product_with);

void add_block_product(Block<double> sum, Block<double> left, Block<double> right,
                       ProductShape shape) {
  HWY_DYNAMIC_DISPATCH(add_block_product_with)(sum, left, right, shape);
}

}  // namespace ladders
#endif
