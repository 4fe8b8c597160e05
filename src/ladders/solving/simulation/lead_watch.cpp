#include "ladders/solving/simulation/lead_watch.hpp"

#include <algorithm>

namespace ladders {

template <class Player, class Progress>
void LeadWatch::observe(std::span<const Player> players, const Progress& progress) {
  const auto if_alone = [&](auto player) {
    const bool is_alone =
        std::ranges::count(players, std::invoke(progress, *player), progress) == 1;
    return is_alone && players.size() > 1 ? static_cast<SeatOrNobody>(player - players.begin())
                                          : nobody;
  };
  const auto [last, furthest] = std::ranges::minmax_element(players, {}, progress);
  if (const SeatOrNobody leader = if_alone(furthest); leader != nobody) {
    changes_ += leader_ != nobody && leader != leader_ ? 1 : 0;
    leader_ = leader;
  }
  last_places_.push_back(if_alone(last));
  if (++rounds_ > 0 && rounds_ % 2 == 0) last_places_.pop_front();
}

void LeadWatch::observe(const RacePosition& race, DrawDetector& draws) {
  if (is_drawn_) return;
  observe(std::span(race.pieces), &Piece::square);
  is_drawn_ = draws.is_plainly_drawn(race);
}

void LeadWatch::observe(const TeamPosition& race) {
  observe(std::span(race.teams()), &Team::progress);
}

void LeadWatch::finish(std::optional<std::size_t> winner, Tally& tally) {
  tally.lead_changes += changes_;
  if (winner && last_places_.front() == static_cast<SeatOrNobody>(*winner)) ++tally.comebacks;
  leader_ = nobody;
  changes_ = 0;
  is_drawn_ = false;
  rounds_ = -1;
  last_places_.clear();
}

}  // namespace ladders
