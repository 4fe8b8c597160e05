#pragma once

#include <span>

#include "ladders/chain/chain.hpp"
#include "ladders/game/board.hpp"

namespace ladders {

/// A game as a chain whose step is one roll: edge k of a row is face k of the dice. States run in
/// square order, with those in mid-turn beside the one that begins it, so that the matrix is
/// banded. The waiting state comes first and the finish last.
class GameChain {
 public:
  /// `placed` are squares that must be states even if a jump begins on them.
  explicit GameChain(const Board& board, std::span<const Square> placed = {});

  /// Whether the constructor takes no more than about a second.
  static bool is_quick_to_build(const Board& board);

  const Board& board() const { return board_; }
  const Chain& chain() const { return chain_; }
  State finish() const { return chain_.size() - 1; }
  Piece piece(State state) const { return pieces_[state]; }
  /// Whether a piece can be on a square between turns.
  bool rests_on(Square square) const { return first_state_[square + 2] > first_state_[square + 1]; }
  State state_of(Piece piece) const {
    return piece.bonus > 0 && board_.undoes_turns() ? search(piece)
                                                    : first_state_[piece.square + 1] + piece.bonus;
  }
  /// The state of a piece on this square between turns, or else of one that lands on it.
  State state_for_square(Square square) const {
    return state_of({rests_on(square) ? square : board_.end_of(square)});
  }
  /// Calls `visit(jump, face)` for each roll from a state that lands on the first square of a jump.
  template <class Visit>
  void for_each_landing(State state, const Visit& visit) const {
    for (std::uint32_t face = 0; face < board_.face_count(); ++face) {
      const Roll roll = board_.play_roll(pieces_[state], face);
      if (roll.jumped) visit(board_.jump_at(roll.landed), face);
    }
  }

 private:
  State search(Piece piece) const;

  const Board& board_;
  std::vector<Piece> pieces_;
  /// By square, from the waiting one: the first state of the turns that begin there.
  std::vector<State> first_state_;
  Chain chain_;
};

/// The states as users see them: those between turns, in square order, and the waiting one last.
struct Numbering {
  /// The chain's state for each number.
  std::vector<State> states;
  std::vector<Square> squares;
  /// The number for each of the chain's states; -1 in mid-turn.
  std::vector<std::int32_t> numbers;

  explicit Numbering(const GameChain& game);
};

}  // namespace ladders
