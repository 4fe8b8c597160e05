#pragma once

#include "ladders/analysis/solved_game.hpp"
#include "ladders/chain/turn_range.hpp"
#include "ladders/game/race_state.hpp"

namespace ladders {

/// Solves a race between pieces that do not meet, from the distribution of each alone.
/// `seats` are the squares of the pieces, none on the last, and all among those placed in the game.
Race solve_independent_race(SolvedGame& game, const std::vector<Square>& seats);

/// The same without the distribution and the medians. Throws `TooLarge` if it would take much over
/// `budget` multiplications.
Race outcome_of_independent_race(SolvedGame& game, const std::vector<Square>& seats, double budget);

/// Solves the chain of all the pieces together, as bumping and fractions need.
Race solve_joint_race(const Model& model, const std::vector<Square>& seats, bool fractions,
                      Work& work);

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

/// Notes, with a warning, that the race's distribution stops before the race does.
void mark_list_as_cut(Race& race, Work& work);
/// Sets both medians from the range of that of the total turns; nothing means that there is none.
/// Warns if it is in doubt, or is left out.
void set_medians(Race& race, const std::optional<TurnRange>& total_turns, Work& work);

}  // namespace ladders
