#pragma once

#include "ladders/base/work/limits.hpp"
#include "ladders/base/work/work.hpp"
#include "ladders/solving/analysis/length_equations.hpp"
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

template <class T>
BestStrategy::Baseline baseline_of(const std::string& label, LengthEquations<T>& equations) {
  auto& walk = equations.walk();
  BestStrategy::Baseline figures{label, walk.reported_probability(), infinity, undefined};
  if (walk.is_certain()) {
    figures.mean = figures.mean_if_finished = to_number(walk.mean(equations.turns_left()).value);
  } else if (walk.is_possible()) {
    figures.mean_if_finished =
        to_number(walk.mean_if_finished(equations.course().chain().begins_turn));
  }
  return figures;
}

/// Throws `InputError` if `at` places some, but not so many.
void require_players_as_listed(const Game& game, std::optional<int> players, std::int64_t listed);
/// Throws `InputError` unless there are one or two players.
bool is_strategy_of_two(std::int64_t players);

}  // namespace ladders
