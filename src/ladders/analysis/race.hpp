#pragma once

#include "ladders/game/model.hpp"

namespace ladders {

/// Solves a race between pieces that do not meet, from the distribution of each alone.
/// `seats` are the squares of the pieces, none on the last, and all states of the model.
Race solve_independent_race(const Model& model, const std::vector<Square>& seats, Work& work);

/// Solves the chain of all the pieces together, as bumping and fractions need.
Race solve_joint_race(const Model& model, const std::vector<Square>& seats, bool fractions,
                      Work& work);

/// Collects the chance that a race ends on each turn, in order, into its rounds and its medians.
template <class T>
class RaceTimeline {
 public:
  explicit RaceTimeline(Race& race) : race_(race) {}

  /// `total_turns` counts every player's turns, and rises from call to call.
  void add(std::int64_t total_turns, const T& chance) {
    const std::int64_t round = round_of(total_turns, race_.players);
    if (race_.distribution.empty() || race_.distribution.back().round != round) {
      race_.distribution.push_back({.round = round});
      in_round_ = T{};
    }
    in_round_ += chance;
    cumulative_ = std::min(cumulative_ + chance, T{1});
    race_.distribution.back().probability = to_number(in_round_);
    race_.distribution.back().cumulative = to_number(cumulative_);
    // An exact half may round to just below it.
    const T half = is_exact<T>
                       ? T{1} / T{2}
                       : from_rational<T>(Rational(49'999'999'999'999, 100'000'000'000'000));
    if (race_.total_turns.median || cumulative_ < half) return;
    race_.total_turns.median = total_turns;
    race_.rounds.median = round;
  }

  static std::int64_t round_of(std::int64_t total_turns, int players) {
    return (total_turns + players - 1) / players;
  }

 private:
  Race& race_;
  T in_round_{};
  T cumulative_{};
};

/// The distribution of rounds is listed until less than this share of races is still open.
inline constexpr double unlisted_race_share = 1e-9;

}  // namespace ladders
