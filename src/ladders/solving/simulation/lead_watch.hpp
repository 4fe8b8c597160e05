#pragma once

#include <deque>

#include "ladders/rules/race/draw_detector.hpp"
#include "ladders/rules/teams/team_board.hpp"
#include "ladders/solving/simulation/tally.hpp"

namespace ladders {

/// Follows who leads one race, and who is last, for `Race::Leads`.
class LeadWatch {
 public:
  /// Call it before the first round and after each, the one in which the race is won included.
  void observe(const RacePosition& race, DrawDetector& draws);
  /// The same for teams, which go by the sums of their squares.
  void observe(const TeamPosition& race);
  /// Adds the race to a tally, and begins again.
  void finish(std::optional<std::size_t> winner, Tally& tally);

 private:
  template <class Player, class Progress>
  void observe(std::span<const Player> players, const Progress& progress);

  using SeatOrNobody = std::int8_t;
  static constexpr SeatOrNobody nobody = -1;

  SeatOrNobody leader_ = nobody;
  std::int64_t changes_ = 0;
  /// Pieces that are stuck may pass each other for ever, so counting stops.
  bool is_drawn_ = false;
  std::int64_t rounds_ = -1;
  /// Who was alone in last place after each round, from half of the rounds on.
  std::deque<SeatOrNobody> last_places_;
};

}  // namespace ladders
