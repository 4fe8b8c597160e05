#pragma once

#include <functional>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/race.hpp"

namespace ladders {

/// How much is wanted of a race that is solved in floating point.
struct RaceEffort {
  /// The most multiplications that it may take, roughly.
  double budget = limits::operations;
  /// Whether the distribution and the quantiles are wanted, besides the chances and the means.
  bool has_rounds = true;
};

/// The general way of solving a race, for a shortcut to turn to where that would do better.
struct GeneralWay {
  /// With or without the distribution and the quantiles. Empty if it is past the budget.
  std::function<Race(bool has_rounds)> solve;
  /// The multiplications after which a race that has not settled is better solved so.
  double patience = infinity;
  /// Whether it is so cheap that a shortcut must do as well as it does.
  bool is_quick = false;
};

}  // namespace ladders
