#pragma once

#include <span>

#include "ladders/presentation/pictures/charts/charts.hpp"

namespace ladders {

/// A stretch of turns, cut into bins of a round width.
struct TurnBins {
  std::int64_t first = 0;
  std::int64_t width = 1;
  /// One past the last turn.
  std::int64_t end = 1;

  /// From one turn to at least another.
  static TurnBins covering(std::int64_t first, std::int64_t last);
  /// Where nearly all games end, by the curve or, if that is empty, by the sample. The curve would
  /// end at `finishing_share`.
  static TurnBins to_show(const LengthCurve& curve, double finishing_share,
                          std::span<const Simulation::Bin> sample);

  /// Calls `visit(first turn, last turn)` for each bin.
  template <class Visit>
  void for_each(const Visit& visit) const {
    for (auto turn = first; turn < end; turn += width) visit(turn, turn + width - 1);
  }
};

/// Shares of all games, in one bin. What is not known is NaN.
struct LengthBin {
  /// Of ending in a turn, on average.
  double chance;
  /// Of being over by its last turn, and of not being so.
  double over;
  double going;
};
using BinnedLengths = std::vector<LengthBin>;

/// Both are empty if there is nothing to bin.
BinnedLengths binned(const LengthCurve& curve, double finishing_share, const TurnBins& bins);
BinnedLengths binned(std::span<const Simulation::Bin> sample, const TurnBins& bins);

}  // namespace ladders
