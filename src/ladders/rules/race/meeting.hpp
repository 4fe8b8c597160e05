#pragma once

// What happens when two pieces meet.

#include "ladders/rules/board/board.hpp"

namespace ladders {

/// Whether one piece can change what becomes of another. If not, each can be followed alone.
inline bool pieces_interact(const Board& board) {
  return board.game().rules.occupied != Occupied::share || board.has_holds();
}

/// The setting that makes them, for messages.
inline std::string_view setting_of_interaction(const Game& game) {
  if (game.rules.occupied == Occupied::share) return "effects";
  return game.rules.occupied == Occupied::bump ? "bump" : "occupied";
}

/// Whether the rule for pieces that meet applies on a square.
inline bool can_meet_on(const Board& board, Square square) {
  const bool is_safe_start =
      square == board.game().start && board.game().rules.occupied != Occupied::back;
  return square != waiting_square && square != board.last() && !is_safe_start &&
         !board.is_hold(square) && !board.is_jail(square);
}

/// Whether pieces may meet after a step. Under `bust_on` they do only when the mover stops.
inline bool can_meet_after(const Board& board, const Outcome& outcome) {
  return board.can_bust() ? outcome.kind == Outcome::Kind::stop
                          : outcome.kind != Outcome::Kind::pass;
}

/// What becomes of the piece that has to give way, if this roll of the mover ends in a meeting.
inline Piece displaced_by(const Board& board, Piece mover, const Outcome& roll) {
  const Occupied rule = board.game().rules.occupied;
  if (rule == Occupied::back) return board.sent_back(mover, roll);
  return Piece::on(rule == Occupied::swap ? mover.square() : board.home());
}

/// What becomes of the pieces when a roll ends on a square that holds others.
struct Meeting {
  Piece mover;
  /// Nothing if they stay.
  std::optional<Piece> others;

  auto operator<=>(const Meeting&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm
};

/// Of a roll that, with any draws, has left the mover as `arrived`. Nothing if other pieces there
/// would make no difference.
inline std::optional<Meeting> meeting_on_arrival(const Board& board, Piece arrived,
                                                 Piece displaced) {
  const Occupied rule = board.game().rules.occupied;
  if (rule == Occupied::share || !can_meet_on(board, arrived.square())) return std::nullopt;
  return rule == Occupied::back ? Meeting{displaced, std::nullopt} : Meeting{arrived, displaced};
}

}  // namespace ladders
