#pragma once

#include "ladders/base/work/limits.hpp"
#include "ladders/base/work/work.hpp"
#include "ladders/strategy.hpp"
#include "ladders/winning_strategy.hpp"

namespace ladders {

/// How much of a `BestStrategy` is wanted.
struct StrategyDetail {
  bool has_baselines = true;
  /// Of all the decisions that are listed.
  std::int64_t most_options = limits::listed_options;
};

BestStrategy best_strategy(Game game, const StrategyOptions& options, StrategyDetail detail,
                           Work& work);
WinningStrategy winning_strategy(Game game, const WinningOptions& options, bool has_matches,
                                 Work& work);

/// Throws `InputError` unless there are one or two players.
bool is_strategy_of_two(std::int64_t players);

}  // namespace ladders
