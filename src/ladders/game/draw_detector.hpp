#pragma once

#include <mutex>

#include "ladders/game/joint_chain.hpp"
#include "ladders/game/model.hpp"

namespace ladders {

/// Tells when a race that is being played has become a draw, which nobody can win any more. Races
/// must be at the beginning of a round. Several threads may share it.
class DrawDetector {
 public:
  /// How often `is_drawn_by_meetings` is worth asking.
  static constexpr std::int64_t rounds_between_slow_tests = 512;

  /// For races that begin on `seats`. Without a model, no draw is found.
  DrawDetector(const Model* model, std::vector<Square> seats, Work& work);

  bool can_be_plainly_drawn() const { return can_get_stuck_; }
  /// From what each piece could do alone. Quick, but misses some draws where pieces interact.
  bool is_plainly_drawn(const RaceState& race) const {
    return can_get_stuck_ && are_stuck_for_good(race);
  }
  /// Finds those draws as well, unless the race's joint chain is too large. That chain is built
  /// when first needed, which for most games is never.
  bool is_drawn_by_meetings(const RaceState& race) const;

 private:
  bool are_stuck_for_good(const RaceState& race) const;

  const Model* model_;
  std::vector<Square> seats_;
  Work& work_;
  bool can_get_stuck_;
  bool has_joint_chain_;
  mutable std::mutex mutex_;
  mutable std::optional<JointChain> joint_;
  mutable std::optional<Reachability> joint_reach_;
};

}  // namespace ladders
