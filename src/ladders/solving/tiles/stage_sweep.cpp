#include "ladders/solving/tiles/stage_sweep.hpp"

#include <atomic>
#include <thread>

namespace ladders {

/// Sweeps the tiles of one pair, in one set of figures.
template <class T>
class StageSweep::PairSweep {
 public:
  PairSweep(const StageSweep& stage, const StagePlan::Pair& pair, const StageFigures<T>& figures,
            T bias, T* slots)
      : stage_(stage),
        pair_(pair),
        arrays_(arrays_of(figures)),
        guides_(figures.guide != nullptr ? arrays_of(*figures.guide) : Arrays()),
        figures_(figures),
        bias_(bias),
        slots_(slots) {
    // Memory is twice as quick when it is read in order, as the moves would not read it.
    constexpr std::size_t cache_line = 64 / sizeof(T);
    for (const auto [array, first, end] : pair.stretches) {
      const volatile T* const read = arrays_[array];
      for (std::size_t i = first; i < end; i += cache_line) static_cast<void>(T{read[i]});
    }
  }

  /// The tiles come in the order of the pair.
  void sweep(Tile tile) {
    if (tile == pair_.tiles.front()) sources_ = pair_.sources.data();
    const SideMoves& side = stage_.moves_[tile.side];
    const TeamBlock& lanes = stage_.layout_.lanes(tile);
    const bool is_guided = figures_.guide != nullptr && side.pick() == Pick::best;
    for (int streak = stage_.streaks_; streak-- > 0;) {
      const BlockMoves& moves = side.of(tile.mover, streak);
      sweep_tile<T>(
          {moves, is_guided ? Pick::guided : side.pick(), std::get<std::vector<T>>(stage_.chances_),
           arrays_.data(), guides_.data(), figures_.tie, sources_, pair_.patches.data(),
           lanes.teams.size(), lanes.width, bias_,
           figures_.before + streak * stage_.stage_size_ + stage_.layout_.offset_of(tile), slots_});
      sources_ += moves.ways.size();
    }
  }

 private:
  /// Either player may finish a piece, and roll again or not.
  using Arrays = std::array<const T*, StagePlan::first_later_array + 4>;

  static Arrays arrays_of(const StageFigures<T>& figures) {
    Arrays arrays{figures.constants.data(), figures.before, figures.after};
    std::ranges::copy(figures.later, arrays.begin() + StagePlan::first_later_array);
    return arrays;
  }

  const StageSweep& stage_;
  const StagePlan::Pair& pair_;
  Arrays arrays_;
  Arrays guides_;
  const StageFigures<T>& figures_;
  T bias_;
  T* slots_;
  const WaySource* sources_ = nullptr;
};

StageSweep::StageSweep(const TileLayout& layout, std::span<const SideMoves> moves,
                       std::size_t stage, Work& work)
    : layout_(layout),
      moves_(moves),
      plan_(layout, moves, stage, work),
      stage_size_(layout.stages()[stage].size),
      streaks_(layout.board().streaks()),
      work_(work),
      faces_(layout.board().faces().size()) {
  const Board& board = layout.board().board();
  for (const Rational& chance : board.lotteries().probabilities(board.usual_roll())) {
    std::get<0>(chances_).push_back(static_cast<float>(chance.to_double()));
    std::get<1>(chances_).push_back(chance.to_double());
  }
  while (scratch_.size() < work.workers())
    scratch_.emplace_back(slot_size(faces_) + 2 * most_lanes * most_lanes * streaks_);
}

double StageSweep::rounding() const {
  // A mean is also rounded once for each move.
  const bool has_mean = std::ranges::count(moves_, Pick::mean, &SideMoves::pick) > 0;
  const int of_a_roll = has_mean ? layout_.board().game().rules.pieces : 0;
  return (static_cast<double>(faces_) + of_a_roll + 5) * roundoff;
}

template <class T>
void StageSweep::mirror(Tile tile, const T* before, T* after) const {
  mirror_tile(before + layout_.offset_of(tile), layout_.rows(tile), layout_.lanes(tile),
              after + layout_.offset_of(layout_.mirror(tile)));
}

template <class Act>
void StageSweep::for_each_part(const StagePlan::Pair& pair, const Act& act) const {
  for (const Tile tile : pair.tiles) {
    for (int streak = 0; streak < streaks_; ++streak)
      act(streak * stage_size_ + layout_.offset_of(tile), layout_.size_of(tile));
  }
}

template <class Sums, class OfPair>
Sums StageSweep::sum_over_pairs(const OfPair& of_pair) const {
  const std::vector<StagePlan::Batch>& batches = plan_.batches();
  std::vector<std::atomic<bool>> is_done(batches.size());
  std::vector<Sums> by_strip(plan_.strips().size() - 1);
  // Strips are taken in order, and nothing in one throws, so no wait is for ever.
  work_.for_blocks(by_strip.size(), [&](std::size_t strip, std::size_t worker) {
    Sums sums{};
    for (auto batch = plan_.strips()[strip]; batch < plan_.strips()[strip + 1]; ++batch) {
      for (const std::uint32_t earlier : batches[batch].waits_for) {
        while (!is_done[earlier].load(std::memory_order_acquire)) std::this_thread::yield();
      }
      for (const StagePlan::Pair& pair : batches[batch].pairs)
        sums += of_pair(pair, scratch_[worker]);
      is_done[batch].store(true, std::memory_order_release);
    }
    by_strip[strip] = sums;
  });
  work_.poll();
  Sums total{};
  for (const Sums& sums : by_strip) total += sums;
  return total;
}

template <class T>
ChangeSums StageSweep::sweep(const StageFigures<T>& figures,
                             std::span<float* const> changes) const {
  return sum_over_pairs<ChangeSums>([&](const StagePlan::Pair& pair, const FigureArray& scratch) {
    PairSweep<T> tiles(*this, pair, figures, 0, scratch.data<T>());
    T* const copy = scratch.data<T>() + slot_size(faces_);
    T* earlier = copy;
    for_each_part(pair, [&](std::size_t first, std::size_t count) {
      earlier = std::copy_n(figures.before + first, count, earlier);
    });
    for (int pass = 0; pass < pair.passes; ++pass) {
      for (const Tile tile : pair.tiles) {
        tiles.sweep(tile);
        mirror(tile, figures.before, figures.after);
      }
    }
    ChangeSums sums;
    earlier = copy;
    for_each_part(pair, [&](std::size_t first, std::size_t count) {
      std::transform(figures.before + first, figures.before + first + count, earlier,
                     changes.back() + first, std::minus());
      sums += sum_changes(changes, first, count);
      earlier += count;
    });
    return sums;
  });
}

std::size_t StageSweep::sweep_bounds(const StageFigures<double>& lower,
                                     const StageFigures<double>& upper, const double* guess,
                                     double margin) const {
  return sum_over_pairs<std::size_t>([&](const StagePlan::Pair& pair, const FigureArray& scratch) {
    PairSweep<double> lower_tiles(*this, pair, lower, -rounding(), scratch.data());
    PairSweep<double> upper_tiles(*this, pair, upper, rounding(), scratch.data());
    for (int pass = 0; pass < pair.passes; ++pass) {
      for (const Tile tile : pair.tiles) {
        lower_tiles.sweep(tile);
        upper_tiles.sweep(tile);
        // What the mover is sure of is the most that the other can hope for.
        mirror(tile, lower.before, upper.after);
        mirror(tile, upper.before, lower.after);
      }
    }
    std::size_t outside = 0;
    for (const Tile tile : pair.tiles) {
      for (int streak = 0; streak < streaks_; ++streak) {
        const std::size_t first = streak * stage_size_ + layout_.offset_of(tile);
        for (std::size_t i = first, end = first + layout_.size_of(tile); i < end; ++i) {
          if (lower.before[i] > guess[i] - margin && upper.before[i] < guess[i] + margin) continue;
          // Two pieces that are trapped on one cell would never be proven, but are never there.
          outside += layout_.can_arise(tile, i - first) ? 1 : 0;
        }
      }
    }
    return outside;
  });
}

template <class T>
void StageSweep::rewrite(T* before, T* after,
                         const std::function<void(std::size_t, std::size_t)>& change) const {
  sum_over_pairs<int>([&](const StagePlan::Pair& pair, const FigureArray& /*scratch*/) {
    for_each_part(pair, change);
    for (const Tile tile : pair.tiles) mirror(tile, before, after);
    return 0;
  });
}

template ChangeSums StageSweep::sweep(const StageFigures<float>&, std::span<float* const>) const;
template ChangeSums StageSweep::sweep(const StageFigures<double>&, std::span<float* const>) const;
template void StageSweep::rewrite(float*, float*,
                                  const std::function<void(std::size_t, std::size_t)>&) const;
template void StageSweep::rewrite(double*, double*,
                                  const std::function<void(std::size_t, std::size_t)>&) const;

}  // namespace ladders
