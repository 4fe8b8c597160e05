#pragma once

// Value iteration for a duel. It keeps a lower bound on each player's score. The scores sum to 1,
// so each bound is also an upper one on the other's, and the gap between them is a proven error.

#include <cmath>

#include "ladders/process/stalling.hpp"

namespace ladders {

/// Where the bounds begin. Arithmetic nearer to 0 is slow, and no figure shows an error of this
/// size.
inline constexpr double next_to_nothing = 1e-200;

inline SidesByRank<double> lowest_bounds(std::size_t size) { return {size, next_to_nothing}; }

/// It leaves room within 1e-10 for the error of whatever is worked out from the strategy.
inline constexpr double widest_settled_gap = 2e-11;

struct ScoreBounds {
  SidesByRank<double> bounds;
  /// The widest, over all positions.
  double gap = 1;
  /// Whether stalling was needed. If not, the bounds hold for the chances of winning too.
  bool counts_draws = false;
};

/// The general sweep, from the last rank to the first. A game may have a quicker one of its own.
template <Duel P>
void sweep_positions(Lookahead<P, double>& lookahead, SidesByRank<double>& bounds) {
  const P& process = lookahead.process();
  for (std::uint64_t rank = process.size(); rank-- > 0;)
    bounds.raise(rank, lookahead.of_position(process.unrank(rank), bounds));
}

struct Gaps {
  double widest = 0;
  double sum = 0;
};
Gaps gaps_between(const SidesByRank<double>& bounds);

/// From bounds that are proven, calls `sweep(lookahead, bounds)` until the gap is closed, or until
/// it is plain that `most_sweeps` will not close it.
template <Duel P, class Sweep>
ScoreBounds iterate_values(const P& process, SidesByRank<double> bounds, Sweep& sweep,
                           double most_sweeps, Work& work) {
  constexpr double goal = 4e-12;
  constexpr int sweeps_in_a_batch = 4;
  constexpr int sweeps_in_a_slow_pass = 10;
  Lookahead<P, double> lookahead(process);
  ScoreBounds found{std::move(bounds)};
  Gaps gaps = gaps_between(found.bounds);
  double sweeps = 0;
  double gain_of_last_batch = 0;
  // The first gains fall quickly in any game.
  double next_look_for_draws = 32;
  double next_forecast = 1024;
  double sum_at_forecast = 0;
  while (gaps.widest > goal && sweeps < most_sweeps) {
    work.progress("Finding how to win", std::log(gaps.widest) / std::log(goal));
    for (int i = 0; i < sweeps_in_a_batch; ++i) sweep(lookahead, found.bounds);
    sweeps += sweeps_in_a_batch;
    const Gaps before = std::exchange(gaps, gaps_between(found.bounds));
    const double gain = before.sum - gaps.sum;
    const double last_gain = std::exchange(gain_of_last_batch, gain);
    if (gaps.widest < 0.9 * before.widest) continue;
    // In a long game the roundings add up to more than the goal.
    if (gaps.widest <= widest_settled_gap) break;
    // If the gains go on falling as they have, those to come sum to gain^2 / (last_gain - gain).
    const bool is_stalling = gain * gain < (last_gain - gain) * gaps.sum / 10;
    if (gain <= 0 || (is_stalling && sweeps >= next_look_for_draws)) {
      const Stalling stalling = raise_to_draws(lookahead, found.bounds, work);
      found.counts_draws |= stalling.has_raised;
      sweeps += sweeps_in_a_slow_pass * stalling.passes;
      const double swept = std::exchange(gaps, gaps_between(found.bounds)).sum;
      if (gaps.sum >= before.sum) break;
      next_look_for_draws = swept - gaps.sum > gain ? sweeps : 2 * sweeps;
    }
    if (sweeps < next_forecast) continue;
    // The sum is taken to go on falling as it has since there were half as many sweeps.
    const double fall = std::log(std::exchange(sum_at_forecast, gaps.sum) / gaps.sum);
    if (fall > 0 && std::log(gaps.widest / goal) / fall * sweeps / 2 > 10 * most_sweeps) break;
    next_forecast = 2 * sweeps;
  }
  found.gap = gaps.widest + 2 * roundoff;
  return found;
}

}  // namespace ladders
