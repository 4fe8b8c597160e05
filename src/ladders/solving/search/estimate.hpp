#pragma once

// Two quick ways to a board's figures, for a search. Neither has a bound, so only a solve or a
// sample of the real race may claim a target.

#include "ladders/solving/search/design_goals.hpp"
#include "ladders/solving/search/rerouting.hpp"

namespace ladders {

struct Estimated {
  /// Of one piece. The mean is infinite if that may never finish.
  Price alone{infinity, infinity};
  /// Of pieces that never meet.
  Figures figures{infinity, infinity, infinity};
};

/// Solves the game of one piece afresh, and follows it for as long as the goals need.
Estimated estimate(const Game& game, const Goals& goals, Work& work);

/// The figures of a board from its `Price`, if its lengths are spread as those of a known board
/// are: each lies as many standard deviations from the mean.
class Extrapolation {
 public:
  Extrapolation(const Estimated& known, const Goals& goals);

  Figures operator()(const Price& alone) const {
    if (is_exact_) return {alone.mean, alone.stddev};
    const double whole = players_ * alone.mean;
    return {whole + per_stddev_.mean * alone.stddev, per_stddev_.stddev * alone.stddev,
            whole + per_stddev_.quantile * alone.stddev};
  }

 private:
  bool is_exact_;
  double players_;
  Figures per_stddev_;
};

}  // namespace ladders
