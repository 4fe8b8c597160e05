#pragma once

#include "ladders/base/numbers/running_moments.hpp"
#include "ladders/markov/quantiles/turn_range.hpp"
#include "ladders/race.hpp"
#include "ladders/solving/race/race_walk.hpp"

namespace ladders {

/// The figures of a whole race, from the turns that a walk has played and a tail that repeats the
/// last stride of them. The walk must outlive it, and play no more.
class WalkOutcome {
 public:
  /// The tail compares the walk with itself `stride` rounds before, and is shrinking.
  WalkOutcome(const RaceWalk& walk, std::int64_t stride, const WalkTail& tail);

  /// The two parts of `Race::error_bound`. More rounds would lower only the first.
  double tail_error() const { return tail_error_; }
  double rounding_error() const { return rounding_error_; }
  /// Of the total turns, for each of `quantile_percents`.
  std::vector<std::optional<TurnRange>> quantiles() const;
  /// Without the distribution and the quantiles. Warns of a poor bound, or throws `TooLarge`.
  Race race(Work& work) const;
  void add_rounds(Race& race, Work& work) const;

 private:
  void sum_up();
  void bound_errors(const WalkTail& tail);
  /// The chances that the race is won on a turn, and by a turn.
  Extended won_on(std::int64_t turn) const;
  Extended won_by(std::int64_t turn) const;

  const RaceWalk& walk_;
  int players_;
  std::int64_t turns_played_;
  std::int64_t turns_in_stride_;
  Extended ratio_;
  /// By turn that was played, from 0.
  std::vector<Extended> won_by_{0};
  Extended won_in_stride_ = 0;
  std::vector<Extended> wins_;
  RunningMoments rounds_;
  RunningMoments turns_;
  Extended rolls_ = 0;
  double chance_error_ = 0;
  double tail_error_ = 0;
  double rounding_error_ = 0;
};

}  // namespace ladders
