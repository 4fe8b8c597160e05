#pragma once

#include "ladders/rules/board/roll_ends.hpp"
#include "ladders/rules/race/race_state.hpp"

namespace ladders {

/// Plays every way that a step of a race can go: a roll with its draws, or a turn that passes. The
/// board must outlive it.
class RaceStepper {
 public:
  RaceStepper(const Board& board, std::size_t players)
      : board_(board), next_(std::vector<Square>(players)) {
    for (std::size_t seat = 0; seat < players; ++seat) roll_ends_.emplace_back(board, seat);
  }

  /// Calls `visit(outcome, draws, end)` for a piece as if it were alone. `draws` is the chance of
  /// the draws that followed the outcome, or null if none did.
  template <class Visit>
  void for_each_end(Piece mover, std::size_t seat, const Visit& visit) {
    for (const Outcome& outcome : board_.chance_outcomes(mover, seat)) {
      const Piece after = board_.apply(mover, outcome).after;
      if (!after.is_drawing()) {
        visit(outcome, nullptr, after);
        continue;
      }
      for (const auto& [end, chance] : roll_ends_[seat].of(after)) visit(outcome, &chance, end);
    }
  }

  /// Calls `visit(outcome, draws, next)` with the race that follows, which is null if the mover
  /// wins.
  template <class Visit>
  void for_each_step(const RaceState& race, const Visit& visit) {
    for_each_end(race.mover(board_), race.current_player(),
                 [&](const Outcome& outcome, const Rational* draws, Piece end) {
                   next_ = race;
                   next_.end_step(board_, outcome, end);
                   visit(outcome, draws, board_.has_finished(end) ? nullptr : &next_);
                 });
  }

 private:
  const Board& board_;
  RaceState next_;
  /// By seat.
  std::vector<RollEnds> roll_ends_;
};

}  // namespace ladders
