#pragma once

#include "ladders/rules/teams/team_race.hpp"

namespace ladders {

/// The `MeritChooser` of a function, which it inlines. The board must outlive it.
template <class Merit>
class ChooserBy final : public MeritChooser {
 public:
  ChooserBy(const TeamBoard& board, Merit merit) : board_(board), merit_(std::move(merit)) {}

  std::int64_t merit(const Prospect& move) const override { return merit_(move); }
  std::size_t choose(const TeamPosition& position, Face face,
                     const TeamMoves& moves) const override {
    std::size_t best = 0;
    std::int64_t most = std::numeric_limits<std::int64_t>::min();
    for (std::size_t option = 0; option < moves.size(); ++option) {
      Prospect move{position.mover, position.moving_team(), position.phase, face,
                    *moves[option].route};
      const auto note_bump = [&](Seat /*other*/, Square square) {
        move.bumped = std::max(move.bumped.value_or(square), square);
      };
      if (moves[option].bumps) board_.for_each_met(position, move.route, note_bump);
      const std::int64_t found = merit_(move);
      best = found > most ? option : best;
      most = std::max(most, found);
    }
    return best;
  }

 private:
  const TeamBoard& board_;
  Merit merit_;
};

template <class Merit>
TeamSeat seat_by_merit(const TeamBoard& board, Merit merit) {
  return {std::make_shared<const ChooserBy<Merit>>(board, std::move(merit))};
}

/// A seat that plays `first`, `random` or `greedy`. The board must outlive it.
TeamSeat simple_seat(const TeamBoard& board, Strategy strategy);

}  // namespace ladders
