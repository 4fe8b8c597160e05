#include "ladders/solving/simulation/lead_watch.hpp"

#include <algorithm>

namespace ladders {

void LeadWatch::observe(const RacePosition& race, DrawDetector& draws) {
  if (is_drawn_) return;
  const auto pieces = std::span(race.pieces);
  const auto if_alone = [&](auto piece) {
    const bool is_alone = std::ranges::count(pieces, piece->square(), &Piece::square) == 1;
    return is_alone && pieces.size() > 1 ? static_cast<SeatOrNobody>(piece - pieces.begin())
                                         : nobody;
  };
  const auto [last, furthest] = std::ranges::minmax_element(pieces, {}, &Piece::square);
  if (const SeatOrNobody leader = if_alone(furthest); leader != nobody) {
    changes_ += leader_ != nobody && leader != leader_ ? 1 : 0;
    leader_ = leader;
  }
  last_places_.push_back(if_alone(last));
  if (++rounds_ > 0 && rounds_ % 2 == 0) last_places_.pop_front();
  is_drawn_ = draws.is_plainly_drawn(race);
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
