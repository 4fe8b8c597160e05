#include "ladders/solving/tiles/tile_kernels.hpp"

#include <algorithm>
#include <array>
#include <numeric>

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ladders/solving/tiles/tile_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ladders::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <class T>
using LineTag = hn::CappedTag<T, lanes_in_a_line>;
template <class T>
using Lanes = hn::Vec<LineTag<T>>;
template <class T>
constexpr std::size_t vector_lanes = hn::MaxLanes(LineTag<T>());

template <class T>
HWY_INLINE Lanes<T> all(double figure) {
  return hn::Set(LineTag<T>(), static_cast<T>(figure));
}
template <class T>
HWY_INLINE auto is_open(Lanes<T> move) {
  return hn::Gt(move, all<T>(closed_figure));
}

/// The figure of a slot in some lanes, as its moves are read one by one.
template <class T, Pick How>
struct Picked {
  /// For a mean, the sum.
  Lanes<T> figure;
  /// For a mean, the open moves; and if it is guided, the best of the guide's figures.
  Lanes<T> beside;

  static HWY_INLINE Picked of(Lanes<T> move, Lanes<T> guide) {
    if constexpr (How != Pick::mean) return {move, guide};
    return {hn::IfThenElseZero(is_open<T>(move), move),
            hn::IfThenElseZero(is_open<T>(move), all<T>(1))};
  }
  HWY_INLINE void add(Lanes<T> move, Lanes<T> guide, T tie) {
    if constexpr (How == Pick::best) figure = hn::Max(figure, move);
    if constexpr (How == Pick::last) figure = hn::IfThenElse(is_open<T>(move), move, figure);
    if constexpr (How == Pick::mean)
      *this = {hn::Add(figure, of(move, move).figure), hn::Add(beside, of(move, move).beside)};
    if constexpr (How == Pick::guided) {
      beside = hn::Max(beside, guide);
      figure = hn::IfThenElse(hn::Lt(guide, hn::Sub(beside, all<T>(tie))), figure, move);
    }
  }
  /// Closed if all of the moves are.
  HWY_INLINE Lanes<T> result() const {
    if constexpr (How != Pick::mean) return figure;
    return hn::IfThenElse(hn::Lt(beside, all<T>(1)), all<T>(closed_figure),
                          hn::Div(figure, hn::Max(beside, all<T>(1))));
  }
};

/// Sweeps `Count` vectors of every row of a tile. Its loops over them are unrolled.
template <class T, Pick How, std::size_t Count>
class LaneSweep {
 public:
  HWY_INLINE LaneSweep(const TileTask<T>& task, std::size_t first)
      : task_(task),
        first_(first),
        lines_((2U << (first + span - 1) / lanes_in_a_line) - (1U << first / lanes_in_a_line)) {}

  HWY_INLINE void sweep(T* patched) const {
    for (const BlockMoves::Group& group : task_.moves.groups) {
      const BlockMoves::Read* read = group.reads.data();
      T* figures = task_.slots;
      for (const BlockMoves::Slot slot : group.slots)
        fill(slot, read, patched, std::exchange(figures, figures + span));
      const std::uint16_t* place = group.places.data();
      for (const std::size_t row : group.rows)
        sum_up(place, task_.figures + row * task_.width + first_);
    }
  }

 private:
  static constexpr std::size_t step = vector_lanes<T>;
  static constexpr std::size_t span = Count * step;
  static constexpr LineTag<T> tag{};

  HWY_INLINE const T* row_of(const T* const* arrays, RowSource source, std::size_t row) const {
    return arrays[source.array] + source.offset + row * source.stride;
  }

  /// A row with patches is put together in `patched`.
  HWY_INLINE const T* lanes_of(const T* const* arrays, BlockMoves::Read read, T* patched) const {
    const WaySource& way = task_.sources[read.way];
    const T* const plain = row_of(arrays, way.source, read.row) + first_;
    if (HWY_LIKELY((way.patched_lines & lines_) == 0)) return plain;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < span; i += step)
      hn::Store(hn::LoadU(tag, plain + i), tag, patched + first_ + i);
    for (const RowPatch& patch : std::span(task_.patches + way.first_patch, way.patches)) {
      const T* const from = row_of(arrays, patch.source, read.row);
      patched[patch.first_lane] = from[0];
      if (patch.lanes > 1) std::copy_n(from, patch.lanes, patched + patch.first_lane);
    }
    return patched + first_;
  }

  HWY_INLINE void fill(BlockMoves::Slot slot, const BlockMoves::Read*& read, T* patched,
                       T* figures) const {
    std::array<Picked<T, How>, Count> picked;
    const T* row = nullptr;
    const T* guide = nullptr;
    const auto read_next = [&]() HWY_ATTR {
      guide = row = lanes_of(task_.arrays, *read, patched);
      if constexpr (How == Pick::guided)
        guide = lanes_of(task_.guides, *read, patched + most_lanes);
      ++read;
    };
    read_next();
#pragma GCC unroll 8
    for (std::size_t i = 0; i < Count; ++i)
      picked[i] =
          Picked<T, How>::of(hn::LoadU(tag, row + i * step), hn::LoadU(tag, guide + i * step));
    for (int move = 1; move < slot.moves; ++move) {
      read_next();
#pragma GCC unroll 8
      for (std::size_t i = 0; i < Count; ++i)
        picked[i].add(hn::LoadU(tag, row + i * step), hn::LoadU(tag, guide + i * step), task_.tie);
    }
#pragma GCC unroll 8
    for (std::size_t i = 0; i < Count; ++i) hn::Store(picked[i].result(), tag, figures + i * step);
    if (HWY_LIKELY(!slot.may_not_move)) return;
    read_next();
    for (std::size_t i = 0; i < span; i += step) {
      const Lanes<T> moved = hn::Load(tag, figures + i);
      hn::Store(hn::IfThenElse(is_open<T>(moved), moved, hn::LoadU(tag, row + i)), tag,
                figures + i);
    }
  }

  HWY_INLINE void sum_up(const std::uint16_t*& place, T* figures) const {
    std::array<Lanes<T>, Count> sums;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < Count; ++i) sums[i] = all<T>(task_.bias);
    for (const T chance : task_.chances) {
      const T* const slot = task_.slots + *place++ * span;
#pragma GCC unroll 8
      for (std::size_t i = 0; i < Count; ++i)
        sums[i] = hn::Add(sums[i], hn::Mul(hn::Set(tag, chance), hn::Load(tag, slot + i * step)));
    }
    const Lanes<T> end = all<T>(static_cast<double>(task_.lanes) - static_cast<double>(first_));
#pragma GCC unroll 8
    for (std::size_t i = 0; i < Count; ++i)
      hn::Store(hn::IfThenElseZero(hn::Lt(hn::Iota(tag, i * step), end), sums[i]), tag,
                figures + i * step);
  }

  /// No store can change a copy, so it stays in registers.
  TileTask<T> task_;
  std::size_t first_;
  /// As in `WaySource::patched_lines`.
  unsigned lines_;
};

/// Of `count` vectors from a lane on, or of `Count` if that is fewer.
template <class T, Pick How, std::size_t Count>
HWY_NOINLINE HWY_FLATTEN void sweep_lanes(const TileTask<T>& task, std::size_t first,
                                          std::size_t count) {
  if constexpr (Count > 1) {
    if (count < Count) return sweep_lanes<T, How, Count - 1>(task, first, count);
  }
  alignas(64) std::array<T, 2 * most_lanes> patched;
  LaneSweep<T, How, Count>(task, first).sweep(patched.data());
}

template <class T, Pick How, std::size_t Most>
void sweep_by(const TileTask<T>& task) {
  const std::size_t vectors = task.width / vector_lanes<T>;
  for (std::size_t done = 0; done < vectors; done += Most)
    sweep_lanes<T, How, Most>(task, done * vector_lanes<T>, vectors - done);
}

/// It works on as many vectors of a row at once as there are registers for.
template <class T>
void sweep_in(const TileTask<T>& task) {
  if (task.pick == Pick::best) return sweep_by<T, Pick::best, 8>(task);
  if (task.pick == Pick::last) return sweep_by<T, Pick::last, 4>(task);
  if (task.pick == Pick::mean) return sweep_by<T, Pick::mean, 4>(task);
  if constexpr (std::same_as<T, double>) sweep_by<T, Pick::guided, 4>(task);
}

template <class T>
void mirror_in(const T* HWY_RESTRICT figures, const TeamBlock& rows, const TeamBlock& lanes,
               T* HWY_RESTRICT mirrored) {
  const std::size_t last_row = rows.teams.size() - 1;
  const std::size_t lane_count = lanes.teams.size();
  const std::size_t from_width = lanes.width;
  const std::size_t to_width = rows.width;
  // Lanes that pad a row of the mirror repeat its last.
  const auto row_at = [&](std::size_t row) {
    return figures + std::min(row, last_row) * from_width;
  };
#if HWY_TARGET != HWY_SCALAR
  if constexpr (constexpr hn::CappedTag<T, 4> tag; hn::MaxLanes(tag) == 4) {
    // Doubles are interleaved within each half of a vector, which swaps two of the four.
    constexpr std::size_t second = sizeof(T) == sizeof(float) ? 1 : 2;
    for (std::size_t row = 0; row < to_width; row += 4) {
      const std::array from{row_at(row), row_at(row + 1), row_at(row + 2), row_at(row + 3)};
      for (std::size_t lane = 0; lane < lane_count; lane += 4) {
        const auto four = [&](std::size_t i)
                              HWY_ATTR { return hn::Neg(hn::Load(tag, from[i] + lane)); };
        const auto put = [&](std::size_t i, auto column) HWY_ATTR {
          if (lane + i < lane_count) hn::Store(column, tag, mirrored + (lane + i) * to_width + row);
        };
        const auto low = hn::InterleaveLower(tag, four(0), four(1));
        const auto high = hn::InterleaveUpper(tag, four(0), four(1));
        const auto next_low = hn::InterleaveLower(tag, four(2), four(3));
        const auto next_high = hn::InterleaveUpper(tag, four(2), four(3));
        put(0, hn::ConcatLowerLower(tag, next_low, low));
        put(second, hn::ConcatUpperUpper(tag, next_low, low));
        put(3 - second, hn::ConcatLowerLower(tag, next_high, high));
        put(3, hn::ConcatUpperUpper(tag, next_high, high));
      }
    }
    return;
  }
#endif
  for (std::size_t row = 0; row < to_width; ++row) {
    for (std::size_t lane = 0; lane < lane_count; ++lane)
      mirrored[lane * to_width + row] = -row_at(row)[lane];
  }
}

void sweep_floats(const TileTask<float>& task) { sweep_in(task); }
void sweep_doubles(const TileTask<double>& task) { sweep_in(task); }
void mirror_floats(const float* figures, const TeamBlock& rows, const TeamBlock& lanes, float* to) {
  mirror_in(figures, rows, lanes, to);
}
void mirror_doubles(const double* figures, const TeamBlock& rows, const TeamBlock& lanes,
                    double* to) {
  mirror_in(figures, rows, lanes, to);
}

ChangeSums sum_changes_with(std::span<float* const> changes, std::size_t first, std::size_t count) {
  const LineTag<float> tag;
  ChangeSums sums;
  // Each lane of a line has its own sum, so that every instruction set rounds alike.
  for (std::size_t lane = 0; lane < lanes_in_a_line; lane += vector_lanes<float>) {
    const auto at = [&](const float* all, std::size_t i)
                        HWY_ATTR { return hn::Load(tag, all + first + lane + i); };
    Lanes<float> greatest = hn::Zero(tag);
    for (std::size_t sweep = 0; sweep < changes.size(); ++sweep) {
      Lanes<float> sum = hn::Zero(tag);
      for (std::size_t i = 0; i < count; i += lanes_in_a_line) {
        greatest = hn::Max(greatest, hn::Abs(at(changes.back(), i)));
        sum = hn::Add(sum, hn::Mul(at(changes.back(), i), at(changes[sweep], i)));
      }
      alignas(64) std::array<float, vector_lanes<float>> by_lane;
      hn::Store(sum, tag, by_lane.data());
      sums.products[sweep] = std::accumulate(by_lane.begin(), by_lane.end(), sums.products[sweep]);
    }
    sums.greatest = std::max<double>(sums.greatest, hn::GetLane(hn::MaxOfLanes(tag, greatest)));
  }
  return sums;
}

}  // namespace ladders::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ladders {

HWY_EXPORT(sweep_floats);
HWY_EXPORT(sweep_doubles);
HWY_EXPORT(mirror_floats);
HWY_EXPORT(mirror_doubles);
HWY_EXPORT(sum_changes_with);

template <>
void sweep_tile(const TileTask<float>& task) {
  HWY_DYNAMIC_DISPATCH(sweep_floats)(task);
}
template <>
void sweep_tile(const TileTask<double>& task) {
  HWY_DYNAMIC_DISPATCH(sweep_doubles)(task);
}
template <>
void mirror_tile(const float* figures, const TeamBlock& rows, const TeamBlock& lanes,
                 float* mirrored) {
  HWY_DYNAMIC_DISPATCH(mirror_floats)(figures, rows, lanes, mirrored);
}
template <>
void mirror_tile(const double* figures, const TeamBlock& rows, const TeamBlock& lanes,
                 double* mirrored) {
  HWY_DYNAMIC_DISPATCH(mirror_doubles)(figures, rows, lanes, mirrored);
}

ChangeSums sum_changes(std::span<float* const> changes, std::size_t first, std::size_t count) {
  return HWY_DYNAMIC_DISPATCH(sum_changes_with)(changes, first, count);
}

}  // namespace ladders
#endif
