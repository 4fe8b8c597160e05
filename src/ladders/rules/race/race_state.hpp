#pragma once

// The rules for several pieces: whose step it is, and what happens when two of them meet.

#include <span>
#include <vector>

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
         !board.is_hold(square);
}

/// What becomes of the pieces when a roll ends on a square that holds others.
struct Meeting {
  Piece mover;
  /// Nothing if they stay.
  std::optional<Piece> others;

  auto operator<=>(const Meeting&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm
};

/// Of a piece whose `outcome`, with any draws, has taken it from `before` to `arrived`. Nothing if
/// other pieces there would make no difference.
inline std::optional<Meeting> meeting_after(const Board& board, Piece before,
                                            const Outcome& outcome, Piece arrived) {
  const Occupied rule = board.game().rules.occupied;
  if (rule == Occupied::share || outcome.kind != Outcome::Kind::roll ||
      !can_meet_on(board, arrived.square()))
    return std::nullopt;
  if (rule == Occupied::back) return Meeting{board.sent_back(before, outcome), std::nullopt};
  return Meeting{arrived, Piece::on(rule == Occupied::swap ? before.square() : board.home())};
}

/// Turns of all players and rounds both count from 1, and seats from 0.
inline std::int64_t round_of_turn(std::int64_t turn, int players) {
  return (turn + players - 1) / players;
}
inline std::size_t seat_of_turn(std::int64_t turn, int players) { return (turn - 1) % players; }

/// A race at one moment: every piece, and whose step it is. Seats count from 0, in order of play.
class RaceState {
 public:
  /// The beginning of a round, with a piece placed on each of these squares.
  explicit RaceState(std::span<const Square> seats) {
    for (const Square square : seats) pieces_.push_back(Piece::on(square));
  }

  /// By seat.
  std::span<const Piece> pieces() const { return pieces_; }
  std::size_t current_player() const { return current_player_; }
  /// That player's piece, as it is to step: freed, if it is on `hold` with another.
  Piece mover(const Board& board) const { return ready_to_step(board, pieces_[current_player_]); }
  bool begins_turn() const { return pieces_[current_player_].begins_turn(); }
  bool begins_round() const { return current_player_ == 0 && begins_turn(); }
  /// The first seat whose piece has finished, which ends the race.
  std::optional<std::size_t> winner(const Board& board) const {
    for (std::size_t seat = 0; seat < pieces_.size(); ++seat) {
      if (board.has_finished(pieces_[seat])) return seat;
    }
    return std::nullopt;
  }

  /// Ends the mover's step, and passes the turn on if that is over. `outcome` is one of its
  /// `Board::chance_outcomes`, which with any draws that followed has left it as `after`.
  void end_step(const Board& board, const Outcome& outcome, Piece after) {
    Piece& piece = pieces_[current_player_];
    if (board.game().rules.occupied != Occupied::share)
      after = after_meeting(board, piece, piece, outcome, after);
    piece = after;
    if (piece.begins_turn() && ++current_player_ == pieces_.size()) current_player_ = 0;
  }
  /// Plays a whole round from its beginning, with `draw(piece, seat)` for each outcome. It calls
  /// `before_roll()` and `after_turn(piece)`; if either is false, so is this, and the race is void.
  template <Known K, class Draw, class BeforeRoll, class AfterTurn>
  bool play_round(const Board& board, const Draw& draw, const BeforeRoll& before_roll,
                  const AfterTurn& after_turn) {
    const bool can_meet = board.game().rules.occupied != Occupied::share;
    for (Piece& seated : pieces_) {
      Piece piece = K == Known::plain ? Piece::on(seated.square()) : ready_to_step(board, seated);
      const std::size_t seat = &seated - pieces_.data();
      do {
        if (!before_roll()) return false;
        const Outcome& outcome = draw(piece, seat);
        Piece after = board.apply<K>(piece, outcome).after;
        while (K != Known::plain && after.is_drawing())
          after = board.apply(after, draw(after, seat)).after;
        piece = can_meet ? after_meeting(board, seated, piece, outcome, after) : after;
      } while (!piece.begins_turn());
      seated = piece;
      if (!after_turn(piece)) return false;
    }
    return true;
  }

  /// Any fixed order.
  auto operator<=>(const RaceState&) const = default;  // NOLINT(modernize-use-nullptr)

  /// For rebuilding a state from its number.
  void set_piece(std::size_t seat, Piece piece) { pieces_[seat] = piece; }
  void set_current_player(std::size_t seat) { current_player_ = seat; }

 private:
  // `seated` is the mover's own entry in `pieces_`, which may lag behind it in mid-turn.

  bool has_other_piece(Square square, const Piece& seated) const {
    return std::ranges::any_of(
        pieces_, [&](const Piece& piece) { return piece.square() == square && &piece != &seated; });
  }
  Piece ready_to_step(const Board& board, const Piece& seated) const {
    const bool is_freed =
        board.is_hold(seated.square()) && has_other_piece(seated.square(), seated);
    return is_freed ? Board::freed(seated) : seated;
  }
  /// Moves any others among which a roll has ended, and returns the mover.
  Piece after_meeting(const Board& board, const Piece& seated, Piece before, const Outcome& roll,
                      Piece arrived) {
    if (!has_other_piece(arrived.square(), seated)) return arrived;
    const auto meeting = meeting_after(board, before, roll, arrived);
    if (!meeting) return arrived;
    for (Piece& piece : pieces_) {
      if (meeting->others && piece.square() == arrived.square()) piece = *meeting->others;
    }
    return meeting->mover;
  }

  std::vector<Piece> pieces_;
  std::size_t current_player_ = 0;
};

}  // namespace ladders
