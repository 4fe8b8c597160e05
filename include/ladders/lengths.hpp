#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ladders/number.hpp"

namespace ladders {

/// How long a turn takes at the table, unless a request says otherwise.
inline constexpr double usual_turn_seconds = 10;

/// How long so many turns take.
inline double minutes_for(const Number& turns, std::optional<double> turn_seconds = {}) {
  return turns.value() * turn_seconds.value_or(usual_turn_seconds) / 60;
}

/// A number of turns; empty where it is infinite or undefined.
using TurnCount = std::optional<std::int64_t>;

/// A 95% confidence interval. Both ends are NaN if the sample is too small to give one.
struct Interval {
  double low = 0;
  double high = 0;
};

/// The turn by which a share of all games is over.
struct Quantile {
  double share = 0;
  /// The first n with P(T <= n) >= `share`; empty if there is none.
  TurnCount turns;
};

/// Of a game's length. All but `mean_if_finished` are infinite if the game may never end.
struct Moments {
  /// In turns.
  Number mean;
  /// In turns squared.
  Number variance;
  /// The root of the variance, and so never a fraction.
  Number stddev;
  /// The mean of the games that end; undefined if none does.
  Number mean_if_finished;
  /// The mean number of rolls, bonus rolls included and missed turns not.
  Number mean_rolls;
  /// Bounds the relative error of `mean`: 0 in fractions, and otherwise NaN where that is infinite.
  double error_bound = 0;
  /// The same for `variance` and `stddev`.
  double variance_error_bound = 0;
};

/// QuantilesAndMode in the distribution of a game's length, T. All are empty if no game finishes.
struct Shape {
  /// The first n with P(T = n) > 0.
  TurnCount min;
  /// The longest game that finishes, where there is a longest.
  TurnCount max;
  /// The first n at which P(T = n) is largest.
  TurnCount mode;
  /// The quantile of 0.5.
  TurnCount median;
  /// For the shares 0.25, 0.75, 0.9 and 0.99, in that order.
  std::vector<Quantile> quantiles;
};

}  // namespace ladders
