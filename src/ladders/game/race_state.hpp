#pragma once

// The rules for several pieces: whose step it is, and what happens when two of them meet.

#include <span>
#include <vector>

#include "ladders/game/board.hpp"

namespace ladders {

/// Whether one piece can change what becomes of another. If not, each can be followed alone.
inline bool pieces_interact(const Game& game) { return game.rules.bump; }

/// The setting that makes them, for messages.
inline constexpr std::string_view meeting_rule = "bump";

/// Whether meeting another piece could move a stuck one to where it is not. `is_stuck(piece)` says
/// whether a piece by itself could never finish.
template <class IsStuck>
bool meeting_can_free(const Board& board, const IsStuck& is_stuck) {
  return pieces_interact(board.game()) && !is_stuck(Piece::on(board.home()));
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
  /// That player's piece.
  Piece mover() const { return pieces_[current_player_]; }
  bool begins_turn() const { return mover().begins_turn(); }
  bool begins_round() const { return current_player_ == 0 && begins_turn(); }
  /// The first seat whose piece has finished, which ends the race.
  std::optional<std::size_t> winner(const Board& board) const {
    for (std::size_t seat = 0; seat < pieces_.size(); ++seat) {
      if (board.has_finished(pieces_[seat])) return seat;
    }
    return std::nullopt;
  }

  /// Plays one of the mover's `Board::chance_outcomes`, and passes the turn on if that ends it.
  Step apply(const Board& board, const Outcome& outcome) {
    const Step step = board.apply(mover(), outcome);
    if (pieces_interact(board.game())) meet_on(step.after.square(), board);
    pieces_[current_player_] = step.after;
    if (step.after.begins_turn() && ++current_player_ == pieces_.size()) current_player_ = 0;
    return step;
  }

  /// For rebuilding a state from its number.
  void set_piece(std::size_t seat, Piece piece) { pieces_[seat] = piece; }
  void set_current_player(std::size_t seat) { current_player_ = seat; }

 private:
  /// What the mover's arrival does to the pieces that are already on a square.
  void meet_on(Square square, const Board& board) {
    const bool is_safe = square == board.game().start || square == waiting_square;
    if (is_safe) return;
    for (Piece& piece : pieces_) {
      if (piece.square() == square) piece = Piece::on(board.home());
    }
  }

  std::vector<Piece> pieces_;
  std::size_t current_player_ = 0;
};

}  // namespace ladders
