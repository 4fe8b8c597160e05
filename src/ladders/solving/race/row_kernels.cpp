#include "ladders/solving/race/row_kernels.hpp"

#include <hwy/cache_control.h>

#include <algorithm>
#include <array>

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ladders/solving/race/row_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ladders::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t line = TensorShape::line;
using LineTag = hn::CappedTag<double, line>;
/// Every instruction set has registers for so many sums.
constexpr std::size_t most_sums = 12;

/// Sums `count` vectors of the rows, or `Most` if that is fewer. Its loops are unrolled, so that
/// the sums stay in registers.
template <std::size_t Most = most_sums>
HWY_INLINE void sum_vectors(std::size_t count, std::span<const RowRecipe::Source> sources,
                            const double* const* slabs, std::size_t offset,
                            double* HWY_RESTRICT row) {
  if constexpr (Most > 1) {
    if (count < Most) return sum_vectors<Most - 1>(count, sources, slabs, offset, row);
  }
  const LineTag tag;
  const std::size_t lanes = hn::Lanes(tag);
  alignas(64) std::array<double, Most * line> sums;
#pragma GCC unroll 12
  for (std::size_t i = 0; i < Most * lanes; i += lanes) hn::Store(hn::Zero(tag), tag, &sums[i]);
  for (const RowRecipe::Source& source : sources) {
    const double* from = slabs[source.slab] + offset + source.shift;
    const auto chance = hn::Set(tag, source.chance);
#pragma GCC unroll 12
    for (std::size_t i = 0; i < Most * lanes; i += lanes) {
      const auto term = hn::Mul(chance, hn::Load(tag, from + i));
      hn::Store(hn::Add(hn::Load(tag, &sums[i]), term), tag, &sums[i]);
    }
  }
  const auto least = hn::Set(tag, least_walked_chance);
#pragma GCC unroll 12
  for (std::size_t i = 0; i < Most * lanes; i += lanes) {
    const auto sum = hn::Load(tag, &sums[i]);
    hn::Store(hn::IfThenZeroElse(hn::Lt(sum, least), sum), tag, row + i);
  }
}

void make_row_with(const RowRecipe& recipe, const double* const* slabs, std::size_t offset,
                   std::size_t length, double* row) {
  const std::size_t lanes = hn::Lanes(LineTag());
  for (std::size_t done = 0; done < length; done += most_sums * lanes)
    sum_vectors((length - done) / lanes, recipe.rows, slabs, offset + done, row + done);

  for (Place lane = recipe.cleared.first; lane < recipe.cleared.end; ++lane) row[lane] = 0;
  // Most entries go to one lane, whose sum then stays in a register.
  for (auto entry = recipe.entries.begin(); entry != recipe.entries.end();) {
    const Place lane = entry->to_lane;
    double sum = 0;
    for (; entry != recipe.entries.end() && entry->to_lane == lane; ++entry) {
      const RowRecipe::Source& source = entry->source;
      sum += source.chance * (slabs[source.slab] + offset + source.shift)[entry->from_lane];
    }
    row[lane] += sum;
  }
  for (const auto [lane, factor] : recipe.repeats) row[lane] *= factor;
}

/// `line` vectors of `line` doubles.
struct alignas(64) Tile : std::array<double, line * line> {};

/// Moves the entries with even indices to the first half of a tile, and the others to the second.
HWY_INLINE Tile unshuffled(const Tile& tile) {
  Tile result;
  constexpr std::size_t half = line * line / 2;
#if HWY_TARGET == HWY_SCALAR
  for (std::size_t i = 0; i < 2 * half; ++i) result[i / 2 + i % 2 * half] = tile[i];
#else
  const LineTag tag;
#pragma GCC unroll 16
  for (std::size_t i = 0; i < half; i += hn::Lanes(tag)) {
    const auto low = hn::Load(tag, &tile[2 * i]);
    const auto high = hn::Load(tag, &tile[2 * i + hn::Lanes(tag)]);
    hn::Store(hn::ConcatEven(tag, high, low), tag, &result[i]);
    hn::Store(hn::ConcatOdd(tag, high, low), tag, &result[half + i]);
  }
#endif
  return result;
}

template <bool BypassesCache>
HWY_INLINE void write_lanes_as(const double* HWY_RESTRICT rows, const TensorShape& shape,
                               double* HWY_RESTRICT lines) {
  const LineTag tag;
  const std::size_t length = shape.row_stride;
  const std::size_t stride = shape.turned_lane_stride();
  const std::size_t places = shape.places;
  for (std::size_t first = 0; first < places; first += line) {
    Tile tile;
#pragma GCC unroll 32
    for (std::size_t i = 0; i < line * line; i += hn::Lanes(tag))
      hn::Store(hn::Load(tag, rows + i / line * length + first + i % line), tag, &tile[i]);
    // Each of these turns the bits of an entry's index by one place, so three swap row and lane.
    tile = unshuffled(unshuffled(unshuffled(tile)));
#pragma GCC unroll 32
    for (std::size_t i = 0; i < line * line; i += hn::Lanes(tag)) {
      if (first + i / line == places) break;
      double* const to = lines + (first + i / line) * stride + i % line;
      if (BypassesCache) {
        hn::Stream(hn::Load(tag, &tile[i]), tag, to);
      } else {
        hn::Store(hn::Load(tag, &tile[i]), tag, to);
      }
    }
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
