#pragma once

// What every way of solving a race shares: the list of its rounds, and its quantiles.

#include <algorithm>

#include "ladders/markov/quantiles/turn_range.hpp"
#include "ladders/race.hpp"
#include "ladders/rules/race/meeting.hpp"

namespace ladders {

/// Extends `Race::over_by_turn` to a later turn, by which this share of races is over.
void note_share_over(Race& race, std::int64_t total_turns, double share);

/// Collects the chance that a race ends on each turn, in order, into its rounds.
template <class T>
class RaceTimeline {
 public:
  explicit RaceTimeline(Race& race) : race_(race) {}

  /// `total_turns` counts every player's turns, and rises from call to call.
  void add(std::int64_t total_turns, const T& chance) {
    const std::int64_t round = round_of_turn(total_turns, race_.players);
    if (race_.distribution.empty() || race_.distribution.back().round != round) {
      race_.distribution.push_back({.round = round});
      in_round_ = T{};
    }
    in_round_ += chance;
    cumulative_ = std::min(cumulative_ + chance, T{1});
    race_.distribution.back().probability = to_number(in_round_);
    race_.distribution.back().cumulative = to_number(cumulative_);
    note_share_over(race_, total_turns, race_.distribution.back().cumulative.value());
  }

 private:
  Race& race_;
  T in_round_{};
  T cumulative_{};
};

/// The distribution of rounds is listed until less than this share of races is still open.
inline constexpr double unlisted_race_share = 1e-9;
/// If that would take more rounds than this, or more than some seconds, the list is cut short.
inline constexpr std::int64_t most_listed_rounds = 1'000'000;
inline constexpr std::int64_t rounds_of_a_cut_list = 1000;
inline constexpr double race_budget = 3e10;

/// Throws `TooLarge`, for a race that has been followed for as long as it may be.
[[noreturn]] void refuse_unsettled_race();
/// Notes, with a warning, that the race's distribution stops before the race does.
void mark_list_as_cut(Race& race, Work& work);

/// Narrows down each of `quantile_percents` of the total turns, as they go by.
struct QuantileWatches {
  std::vector<QuantileWatch> watches;

  QuantileWatches();
  void observe(std::int64_t turn, double over, double error) {
    for (QuantileWatch& watch : watches) watch.observe(turn, over, error);
  }
  bool are_bounded() const { return watches.back().range.is_bounded(); }
};

/// Sets a quantile of the total turns and of the rounds. `find` gives the range of the turns, or
/// nothing if there is none. Warns if it is in doubt, or is left out as `find` throws `TooLarge`.
void set_race_quantile(Race& race, int percent,
                       const std::function<std::optional<TurnRange>()>& find, Work& work);
/// The same for each of `quantile_percents`.
void set_quantiles(Race& race, std::span<const std::optional<TurnRange>> total_turns, Work& work);

}  // namespace ladders
