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
  const auto is_stuck = [&](Piece piece) { return model_->is_stuck(piece); };
  if (!std::ranges::all_of(pieces, is_stuck)) return false;
  if (pieces.size() == 1 || !meeting_can_free(model_->board(), is_stuck)) return true;
  // Then the race is only surely drawn if no piece can meet another.
  const auto stays_alone = [&](Piece piece) {
    const auto stays = [&](Edge edge) { return model_->square_of(edge.to) == piece.square(); };
    return std::ranges::count(pieces, piece.square(), &Piece::square) == 1 &&
           std::ranges::all_of(model_->chain().row(model_->state_of(piece)), stays);
  };
  return std::ranges::all_of(pieces, stays_alone);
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
