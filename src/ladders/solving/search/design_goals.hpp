#pragma once

#include <span>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/base/words/names.hpp"
#include "ladders/design.hpp"

namespace ladders {

constexpr auto names(Statistic /*tag*/) { return word_list("mean", "stddev"); }

/// What goals are set on: the length of a game, or the turns of all the players of a race.
struct Figures {
  double mean = 0;
  double stddev = 0;
  /// `turns_until` the share of the quantile that is asked about, if one is.
  double quantile = 0;
};

/// When this share of games is over, from the shares that are over by each turn from 0. It runs
/// straight between turns, so that it tells how near a miss was. Infinite if the list ends too
/// soon.
double turns_until(double share, std::span<const double> over_by_turn);

/// How good a board is. Lower is better, and the targets come first.
struct Score {
  /// The turns by which it misses them, beyond the tolerance. Infinite if it may never end.
  double excess = infinity;
  /// The figure to minimize, or minus that to maximize.
  double objective = 0;

  bool meets_targets() const { return excess == 0; }
  /// One number, in which a turn of excess counts for `weight` turns of the objective.
  double weighed(double weight) const { return objective + weight * excess; }
  bool operator<(const Score& other) const {
    return excess != other.excess ? excess < other.excess : objective < other.objective;
  }
};

inline constexpr double default_tolerance = 0.001;

/// The goals of a request, checked.
struct Goals {
  int players;
  std::optional<double> mean;
  std::optional<double> stddev;
  std::optional<QuantileGoal> quantile;
  double tolerance;
  std::optional<Statistic> objective;
  bool maximizes;
  /// Whether the spread is the objective unasked, as many boards will meet the mean. That keeps the
  /// long games short.
  bool is_objective_implied = false;

  /// Throws `InputError` on goals that are missing, out of range or at odds.
  explicit Goals(const DesignOptions& options);

  /// Whether the mean is to be met only as closely as a person would notice.
  bool is_rough() const { return mean && tolerance >= 0.004 * *mean; }
  bool has_target() const { return mean || stddev || quantile; }
  /// Whether the mean and the spread of one piece's game tell all.
  bool is_of_moments() const { return players == 1 && !quantile; }
  bool needs_stddev() const { return !is_of_moments() || stddev || objective == Statistic::stddev; }

  /// The true mean and spread may be as far as `doubt` from these figures.
  Score score(const Figures& figures, const Figures& doubt = {}) const {
    if (!std::isfinite(figures.mean)) return {};
    const double miss = std::max(mean ? std::abs(figures.mean - *mean) + doubt.mean : 0,
                                 stddev ? std::abs(figures.stddev - *stddev) + doubt.stddev : 0);
    Score score{std::max(miss - tolerance, 0.0)};
    if (quantile)
      score.excess += std::max(figures.quantile - static_cast<double>(quantile->turns), 0.0);
    if (objective) score.objective = objective == Statistic::mean ? figures.mean : figures.stddev;
    if (maximizes) score.objective = -score.objective;
    return score;
  }
};

}  // namespace ladders
