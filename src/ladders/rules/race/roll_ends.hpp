#pragma once

#include <map>

#include "ladders/rules/chains/played_board.hpp"
#include "ladders/rules/race/meeting.hpp"

namespace ladders {

/// One way in which a roll with its draws, or a turn that passes, can go.
struct RollEnd {
  const Outcome& outcome;
  Rational chance;
  Piece piece;
  /// What happens instead if another piece is there.
  std::optional<Meeting> meeting;
};

/// Follows one seat's rolls to their ends, whatever the other pieces do. The board must outlive it.
class RollEnds {
 public:
  explicit RollEnds(const PlayedBoard& board, Seat seat = 0) : board_(board), seat_(seat) {}

  std::vector<RollEnd> of(Piece mover) {
    std::vector<RollEnd> ends;
    for_each_outcome(mover, [&](const Outcome& outcome, const Rational& chance, Piece after) {
      const auto add = [&](Piece end, Rational its_chance) {
        ends.push_back({outcome, std::move(its_chance), end});
        const bool has_stopped = after.is_drawing() && end.begins_turn();
        if (can_meet_after(board_, outcome) || (board_.can_bust() && has_stopped))
          ends.back().meeting =
              meeting_on_arrival(board_, end, displaced_by(board_, mover, outcome));
      };
      if (!after.is_drawing()) return add(after, chance);
      for (const auto& [end, of_draws] : after_draws(after)) add(end, chance * of_draws);
    });
    return ends;
  }

 private:
  using Chances = std::map<Piece, Rational>;

  template <class Visit>
  void for_each_outcome(Piece piece, const Visit& visit) const {
    const SeatPolicy<> policy{board_, seat_};
    for_each_successor(LonePiece<>{board_}, policy, piece, [&](OutcomeId outcome, Piece after) {
      visit(board_.played_outcome(outcome), policy.lotteries().probabilities()[outcome], after);
    });
  }

  /// Draws can lead to draws by very many ways, so what is found is kept.
  const Chances& after_draws(Piece piece) {
    if (const auto known = known_.find(piece); known != known_.end()) return known->second;
    if (!piece.is_drawing()) return known_[piece] = {{piece, 1}};
    Chances ends;
    for_each_outcome(piece, [&](const Outcome&, const Rational& chance, Piece after) {
      for (const auto& [end, of_later] : after_draws(after)) ends[end] += chance * of_later;
    });
    return known_[piece] = std::move(ends);
  }

  const PlayedBoard& board_;
  Seat seat_;
  std::map<Piece, Chances> known_;
};

}  // namespace ladders
