#pragma once

#include <deque>
#include <set>

#include "ladders/process/draw_search.hpp"
#include "ladders/rules/chains/model.hpp"
#include "ladders/rules/race/race_process.hpp"
#include "ladders/rules/race/roll_ends.hpp"

namespace ladders {

/// Tells when a race that is being played is a draw: when no rolls could win it for anybody. It
/// says so only with a proof, and so never ends a race that could be won. It remembers what it has
/// proven, so each run of races needs its own.
class DrawDetector {
 public:
  /// `model` may be null; it only spares work.
  DrawDetector(const PlayedBoard& board, const Model* model, std::size_t players, Work& work);

  const PlayedBoard& board() const { return board_; }
  /// Whether the model knows of a place from which a piece could not finish by itself, or the
  /// winning policy of a draw.
  bool has_traps() const { return has_traps_; }
  /// Whether every piece is trapped or held for good, as in nearly all draws. It is quick, and is
  /// false without a model. Under a winning policy it knows every draw.
  bool is_plainly_drawn(const RacePosition& race) {
    if (!has_traps_) return false;
    if (board_.winning() != nullptr) return is_drawn_by_winning_policy(race);
    return are_all_stuck_alone(race) && (!pieces_interact_ || are_all_trapped(race));
  }
  /// Also finds the draws in which pieces keep each other from finishing, by trying all that can
  /// follow. That has no bound, so it may take `more_steps` and any that were left over before.
  bool is_drawn(const RacePosition& race, std::int64_t more_steps);

 private:
  /// By seat, the pieces that it may come to have.
  using Prospects = std::vector<std::set<Piece>>;

  bool is_drawn_by_winning_policy(const RacePosition& race) const;
  bool are_all_stuck_alone(const RacePosition& race) const;
  bool are_all_trapped(const RacePosition& race);
  /// Nothing if one of those pieces may finish or, without a model, the steps run out.
  std::optional<Prospects> prospects_of_trapped(const RacePosition& race);

  const PlayedBoard& board_;
  const Model* model_;
  Work& work_;
  bool has_traps_;
  bool pieces_interact_;
  DrawSearch<RaceProcess<>, RacePolicy<>> search_;
  /// By seat.
  std::vector<RollEnds> roll_ends_;
  /// Enough at first for any race on a very small board.
  std::int64_t steps_left_ = 10'000;
  /// The latest that were found. A race whose pieces are all within one of them is a draw.
  std::deque<Prospects> traps_;
};

}  // namespace ladders
