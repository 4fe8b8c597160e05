#pragma once

// The rules for several players: whose step it is, and what that does to the other pieces.

#include <algorithm>
#include <utility>

#include "ladders/rules/chains/played_board.hpp"
#include "ladders/rules/race/meeting.hpp"

namespace ladders {

/// A race at one moment.
struct RacePosition {
  /// By seat.
  std::vector<Piece> pieces;
  /// Whose step it is, or who has won.
  Seat mover = 0;
  /// While the mover draws, `displaced_by` of its roll, if pieces can meet.
  std::optional<Piece> displaced;

  RacePosition() = default;
  /// The beginning of a round, with a piece placed on each of these squares.
  RacePosition(const Board& board, std::span<const Square> seats) {
    for (const Square square : seats) pieces.push_back(board.piece_at(square));
    mover = (std::ranges::find(seats, board.last()) - seats.begin()) % seats.size();
  }

  bool begins_round() const { return mover == 0 && pieces.front().begins_turn(); }
  /// Whether a piece other than the mover's is on a square.
  bool has_other_on(Square square) const {
    for (Seat seat = 0; seat < pieces.size(); ++seat) {
      if (pieces[seat].square() == square && seat != mover) return true;
    }
    return false;
  }
  /// The mover's piece as it is to step: freed, if it is on `hold` with another.
  Piece moving_piece(const Board& board) const {
    const Piece piece = pieces[mover];
    const bool is_freed = board.is_hold(piece.square()) && has_other_on(piece.square());
    return is_freed ? Board::freed(piece) : piece;
  }

  auto operator<=>(const RacePosition&) const = default;  // NOLINT(modernize-use-nullptr)
};

/// What a step of a race did.
struct RaceStep {
  const Outcome& outcome;
  /// Of the mover's piece, as if it were alone.
  Step step;
  /// Whether it then met others, so that it or they gave way.
  bool has_met = false;
};

/// A race with a piece for each player, as a `Process`.
template <Known K = Known::nothing>
class RaceProcess {
 public:
  using Position = RacePosition;

  /// The board must outlive it.
  RaceProcess(const Board& board, std::size_t players)
      : board_(board),
        players_(players),
        can_meet_(board.game().rules.occupied != Occupied::share) {}

  const Board& board() const { return board_; }
  const Lotteries& lotteries() const { return board_.lotteries(); }
  std::size_t seats() const { return players_; }
  std::optional<Seat> winner(const RacePosition& race) const {
    return board_.has_finished(race.pieces[race.mover]) ? std::optional(race.mover) : std::nullopt;
  }
  static bool begins_turn(const RacePosition& race) {
    return race.pieces[race.mover].begins_turn();
  }
  std::span<const Action> legal_actions(const RacePosition& race) const {
    return board_.legal_actions(race.moving_piece(board_));
  }

  [[gnu::always_inline]] RaceStep apply(RacePosition& race, OutcomeId id) const {
    const Outcome& outcome = board_.outcomes()[id];
    const Seat mover = race.mover;
    const Piece before = race.pieces[mover];
    RaceStep made{outcome, board_.apply<K>(before, outcome)};
    Piece after = made.step.after;
    if (can_meet_ && (K == Known::plain || can_meet_after(board_, outcome)))
      made.has_met = meet(race, before, outcome, after);
    race.pieces[mover] = after;
    if (after.begins_turn() && !board_.has_finished(after))
      race.mover = mover + 1 == players_ ? 0 : mover + 1;
    return made;
  }

 private:
  /// Pieces meet where a roll ends, which may be some draws later. If they do, this moves the
  /// others or changes `arrived`.
  [[gnu::always_inline]] bool meet(RacePosition& race, Piece before, const Outcome& outcome,
                                   Piece& arrived) const {
    const bool is_roll = K == Known::plain || outcome.kind == Outcome::Kind::roll;
    if (K != Known::plain && arrived.is_drawing()) {
      if (is_roll) race.displaced = displaced_by(board_, before, outcome);
      return false;
    }
    const auto of_earlier_roll = is_roll ? std::nullopt : std::exchange(race.displaced, {});
    if (!race.has_other_on(arrived.square())) [[likely]]
      return false;

    const auto meeting = meeting_on_arrival(
        board_, arrived,
        of_earlier_roll ? *of_earlier_roll : displaced_by(board_, before, outcome));
    if (!meeting) return false;
    for (Piece& piece : race.pieces) {
      if (meeting->others && piece.square() == arrived.square()) piece = *meeting->others;
    }
    arrived = meeting->mover;
    return true;
  }

  const Board& board_;
  std::size_t players_;
  bool can_meet_;
};

/// What the board's winning policy plays.
const Action& action_to_win(const PlayedBoard& board, const RacePosition& race);

/// The strategies of all seats, as the policy of a `RaceProcess`.
template <Known K = Known::nothing>
struct RacePolicy {
  const PlayedBoard& board;

  const Lotteries& lotteries() const { return board.played_lotteries(); }
  const Action& action(const RacePosition& race) const {
    if (K == Known::plain) return board.usual_roll();
    return board.winning() != nullptr ? action_to_win(board, race)
                                      : board.played_action(race.moving_piece(board), race.mover);
  }
};

}  // namespace ladders
