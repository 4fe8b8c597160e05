#pragma once

#include <span>

#include "ladders/process/explore.hpp"
#include "ladders/rules/board/lone_piece.hpp"

namespace ladders {

/// The few kinds of piece that every square has: one that begins a turn, at place 0, and those in a
/// bonus roll, by their streak.
class Band {
 public:
  explicit Band(const Board& board) {
    const Rules& rules = board.game().rules;
    if (!board.undoes_turns() && !rules.roll_again.empty()) width_ = rules.streak_limit.value_or(2);
  }

  int width() const { return width_; }
  static Piece piece(Square square, int place) {
    return {square, place == 0 ? Piece::Stage::ready : Piece::Stage::rolls_again, place};
  }
  bool contains(Piece other) const {
    return other.count() < width_ && other == piece(other.square(), other.count());
  }
  static int place_of(Piece piece) { return piece.count(); }

 private:
  int width_ = 1;
};

/// Gives a state to each piece that a game can have. Every piece is filed under a square, and the
/// files are in square order, so that a chain's matrix is banded: the waiting piece comes first and
/// the finished one last. A file begins with the piece that is placed on its square.
///
/// A file holds the band of pieces that every square has, whose states are a sum, and then any
/// others in order. Those are found by playing, and their states by searching the file. They are
/// the same for every strategy.
class PieceNumbering {
 public:
  /// `placed` are squares that must have a state even if a jump begins on them. Throws `TooLarge`
  /// if a chain of these states would be past the limit.
  PieceNumbering(const Board& board, std::span<const Square> placed);

  /// About how many transitions such a chain would have, without numbering its states.
  static double estimated_transitions(const Board& board);

  /// By state.
  std::span<const Piece> pieces() const { return pieces_; }
  /// The number of states that are filed under a square; 0 if no piece can rest there.
  State count_on(Square square) const { return first_on(square + 1) - first_on(square); }
  /// The state of `Piece::on(square)`.
  State first_on(Square square) const { return first_states_[square - waiting_square]; }
  /// The piece must be one of `pieces`; for any other, this gives the state of another piece.
  State state_of(Piece piece) const {
    if (band_is_whole_ || band_.contains(piece))
      return first_on(piece.square()) + Band::place_of(piece);
    return search(piece);
  }

 private:
  State search(Piece piece) const;

  /// Whether a piece in mid-turn is filed under the square on which its turn began.
  bool files_by_origin_;
  Band band_;
  /// Whether the band holds every piece.
  bool band_is_whole_;
  std::vector<Piece> pieces_;
  /// By square, from the waiting one to one past the last: where its file begins.
  std::vector<State> first_states_;
};

/// A piece on every square, the home first, so that a numbering holds the states of any piece.
std::vector<Square> every_square(const Board& board);

/// The game of one piece, `Indexed` by a numbering.
template <Known K = Known::nothing>
struct NumberedPiece : LonePiece<K> {
  const PieceNumbering& numbering;

  State size() const { return static_cast<State>(numbering.pieces().size() - 1); }
  State rank(Piece piece) const { return numbering.state_of(piece); }
  Piece unrank(std::uint64_t rank) const { return numbering.pieces()[rank]; }
};

}  // namespace ladders
