#include "ladders/game/draw_detector.hpp"

#include <algorithm>

namespace ladders {

DrawDetector::DrawDetector(const Model* model, std::vector<Square> seats, Work& work)
    : model_(model),
      seats_(std::move(seats)),
      work_(work),
      can_get_stuck_(model != nullptr && !model->reach.always_finishes()),
      has_joint_chain_(model != nullptr && seats_.size() > 1 && pieces_interact(model->board()) &&
                       !JointChain::is_too_large(*model, seats_.size())) {}

bool DrawDetector::are_stuck_for_good(const RaceState& race) const {
  const auto pieces = race.pieces();
  const auto every_seat = [&](const auto& test) {
    for (std::size_t seat = 0; seat < pieces.size(); ++seat) {
      if (!test(seat)) return false;
    }
    return true;
  };
  if (!every_seat([&](std::size_t seat) { return model_->is_stuck(pieces[seat], seat); }))
    return false;
  const auto is_always_stuck = [&](Piece piece) {
    return every_seat([&](std::size_t seat) { return model_->is_stuck(piece, seat); });
  };
  if (pieces.size() == 1 || !meeting_can_free(model_->board(), is_always_stuck)) return true;
  // Then the race is only surely drawn if no piece can meet another.
  return every_seat([&](std::size_t seat) {
    const Square square = pieces[seat].square();
    const auto stays = [&](Edge edge) { return model_->square_of(edge.to) == square; };
    return std::ranges::count(pieces, square, &Piece::square) == 1 &&
           std::ranges::all_of(model_->chain().row(model_->state_of(pieces[seat], seat)), stays);
  });
}

bool DrawDetector::is_drawn_by_meetings(const RaceState& race) const {
  if (!has_joint_chain_) return false;
  const std::lock_guard lock(mutex_);
  if (!joint_reach_) {
    joint_.emplace(*model_, seats_, work_);
    joint_reach_.emplace(joint_->chain, joint_->wins);
  }
  return joint_reach_->can_finish[joint_->state_of(race)] == 0;
}

}  // namespace ladders
