#pragma once

#include <span>

#include "ladders/chain/chain.hpp"
#include "ladders/game/board.hpp"

namespace ladders {

/// Gives a state to each piece that a game can have. Every piece is filed under a square, and the
/// files are in square order, so that a chain's matrix is banded: the waiting piece comes first and
/// the finished one last. A file begins with the piece that is placed on its square.
///
/// Where the rules say that pieces form a band, a piece's state is a sum. Otherwise the pieces of
/// each turn are found by playing it, and a state is found by searching its file.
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
    if (is_banded_ || piece == Piece::on(piece.square()))
      return first_on(piece.square()) + Board::place_in_band(piece);
    return search(piece);
  }

 private:
  State search(Piece piece) const;

  bool is_banded_;
  std::vector<Piece> pieces_;
  /// By square, from the waiting one to one past the last: where its file begins.
  std::vector<State> first_states_;
};

}  // namespace ladders
