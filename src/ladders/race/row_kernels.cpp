#include "ladders/race/row_kernels.hpp"

#include <hwy/cache_control.h>

#include <algorithm>
#include <array>

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ladders/race/row_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ladders::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Sums `Count` vectors of the rows, up to four, which stay in registers.
template <int Count, class Tag>
HWY_INLINE void sum_vectors(Tag tag, std::span<const RowRecipe::Source> sources,
                            const double* const* slabs, std::size_t offset,
                            double* HWY_RESTRICT sums) {
  const std::size_t lanes = hn::Lanes(tag);
  auto first = hn::Zero(tag), second = first, third = first, fourth = first;
  for (const RowRecipe::Source& source : sources) {
    const double* from = slabs[source.slab] + offset + source.shift;
    const auto chance = hn::Set(tag, source.chance);
    first = hn::Add(first, hn::Mul(chance, hn::Load(tag, from)));
    if (Count > 1) second = hn::Add(second, hn::Mul(chance, hn::Load(tag, from + lanes)));
    if (Count > 2) third = hn::Add(third, hn::Mul(chance, hn::Load(tag, from + 2 * lanes)));
    if (Count > 3) fourth = hn::Add(fourth, hn::Mul(chance, hn::Load(tag, from + 3 * lanes)));
  }
  const auto least = hn::Set(tag, least_tensor_chance);
  hn::Store(hn::IfThenZeroElse(hn::Lt(first, least), first), tag, sums);
  if (Count > 1) hn::Store(hn::IfThenZeroElse(hn::Lt(second, least), second), tag, sums + lanes);
  if (Count > 2) hn::Store(hn::IfThenZeroElse(hn::Lt(third, least), third), tag, sums + 2 * lanes);
  if (Count > 3)
    hn::Store(hn::IfThenZeroElse(hn::Lt(fourth, least), fourth), tag, sums + 3 * lanes);
}

void make_row_with(const RowRecipe& recipe, const double* const* slabs, std::size_t offset,
                   std::size_t length, double* row) {
  const hn::CappedTag<double, TensorShape::line> tag;
  const std::size_t lanes = hn::Lanes(tag);
  std::size_t done = 0;
  for (; done + 4 * lanes <= length; done += 4 * lanes)
    sum_vectors<4>(tag, recipe.rows, slabs, offset + done, row + done);
  for (; done + 2 * lanes <= length; done += 2 * lanes)
    sum_vectors<2>(tag, recipe.rows, slabs, offset + done, row + done);
  if (done < length) sum_vectors<1>(tag, recipe.rows, slabs, offset + done, row + done);

  for (Place lane = recipe.cleared.first; lane < recipe.cleared.end; ++lane) row[lane] = 0;
  for (const auto& [source, from_lane, to_lane] : recipe.entries)
    row[to_lane] += source.chance * (slabs[source.slab] + offset + source.shift)[from_lane];
  for (const auto [lane, factor] : recipe.repeats) row[lane] *= factor;
}

template <bool BypassesCache>
HWY_INLINE void write_lanes_as(const double* HWY_RESTRICT rows, const TensorShape& shape,
                               double* HWY_RESTRICT lines) {
  const std::size_t length = shape.row_stride;
  const std::size_t stride = shape.turned_lane_stride();
  const std::size_t places = shape.places;
  std::size_t lane = 0;
#if HWY_TARGET != HWY_SCALAR
  // Two lanes of two rows at a time.
  const hn::Full128<double> tag;
  for (; lane + 2 <= places; lane += 2) {
    for (std::size_t row = 0; row < TensorShape::line; row += 2) {
      const auto upper = hn::Load(tag, rows + row * length + lane);
      const auto lower = hn::Load(tag, rows + (row + 1) * length + lane);
      double* const to = lines + lane * stride + row;
      if (BypassesCache) {
        hn::Stream(hn::InterleaveLower(tag, upper, lower), tag, to);
        hn::Stream(hn::InterleaveUpper(tag, upper, lower), tag, to + stride);
      } else {
        hn::Store(hn::InterleaveLower(tag, upper, lower), tag, to);
        hn::Store(hn::InterleaveUpper(tag, upper, lower), tag, to + stride);
      }
    }
  }
#endif
  for (; lane < places; ++lane) {
    for (std::size_t row = 0; row < TensorShape::line; ++row)
      lines[lane * stride + row] = rows[row * length + lane];
  }
}

void write_lanes_with(const double* rows, const TensorShape& shape, bool bypasses_cache,
                      double* lines) {
  if (bypasses_cache) return write_lanes_as<true>(rows, shape, lines);
  write_lanes_as<false>(rows, shape, lines);
}

}  // namespace ladders::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ladders {

HWY_EXPORT(make_row_with);
HWY_EXPORT(write_lanes_with);

void make_row(const RowRecipe& recipe, const double* const* slabs, std::size_t offset,
              std::size_t length, double* row) {
  HWY_DYNAMIC_DISPATCH(make_row_with)(recipe, slabs, offset, length, row);
}

void write_lanes(const double* rows, const TensorShape& shape, bool bypasses_cache, double* lines) {
  HWY_DYNAMIC_DISPATCH(write_lanes_with)(rows, shape, bypasses_cache, lines);
}

void flush_lanes() { hwy::FlushStream(); }

}  // namespace ladders
#endif
