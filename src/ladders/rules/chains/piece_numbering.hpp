#pragma once

#include <span>

#include "ladders/markov/chain/chain.hpp"
#include "ladders/rules/board/board.hpp"

namespace ladders {

/// Throws `TooLarge` if a chain of so many would be past the limit.
void require_transitions(double transitions);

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
    if (band_is_whole_ || Board::is_in_band(piece, band_width_))
      return first_on(piece.square()) + Board::place_in_band(piece);
    return search(piece);
  }

 private:
  State search(Piece piece) const;

  bool remembers_origins_;
  int band_width_;
  bool band_is_whole_;
  std::vector<Piece> pieces_;
  /// By square, from the waiting one to one past the last: where its file begins.
  std::vector<State> first_states_;
};

}  // namespace ladders
