#pragma once

#include <algorithm>
#include <atomic>

#include "ladders/solving/simulation/general_kernel.hpp"

namespace ladders {

/// How an experiment's games are dealt out.
struct Blocks {
  std::int64_t games;
  std::int64_t size;
  std::int64_t count;

  Blocks(std::int64_t all_games, std::int64_t smallest, std::int64_t largest)
      : games(all_games),
        size(std::clamp(games / 128, smallest, largest)),
        count((games + size - 1) / size) {}
  static Blocks for_general_kernel(std::int64_t games) {
    return {games, GeneralKernel::side_by_side, 1 << 14};
  }
  /// Lanes empty one game at a time at the end of a block, so these are large.
  static Blocks for_lanes(std::int64_t games) { return {games, 1 << 13, 1 << 20}; }

  double threads(const Work& work) const {
    return static_cast<double>(std::min<std::size_t>(count, work.workers()));
  }

  /// Calls `play(games, random, worker)` for each block.
  template <class Play>
  void play_each(std::uint64_t seed, Work& work, const Play& play) const {
    std::atomic<std::int64_t> done = 0;
    work.for_blocks(count, [&](std::size_t block, std::size_t worker) {
      work.progress("Playing", static_cast<double>(done) / static_cast<double>(count));
      Random random(seed, block);
      play(std::min(size, games - static_cast<std::int64_t>(block) * size), random, worker);
      ++done;
    });
  }
};

}  // namespace ladders
