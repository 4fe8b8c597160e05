#pragma once

#include <array>
#include <span>

#include "ladders/markov/chain/graph.hpp"
#include "ladders/rules/chains/game_chain.hpp"

namespace ladders {

/// A game's chain, with all that its graph alone can tell, and the state that is asked about.
struct Model : GameChain {
  State start;
  /// With the finish as the goal.
  Reachability reach;
  /// Whether a piece could not finish from some state, within reach or not.
  bool has_traps;

  /// `placed` lists the squares of pieces; the first is the one asked about.
  Model(const PlayedBoard& board, std::span<const Square> placed)
      : GameChain(board, placed),
        start(state_of(board.piece_at(placed.front()), 0)),
        reach(chain(), std::array{finish()}),
        has_traps(!reach.always_finishes()) {}
  /// Asks about a piece on `at`, or else about a new game.
  explicit Model(const PlayedBoard& board, std::optional<Square> at = {})
      : Model(board, std::array{board.placed(at)}) {}

  /// Whether the piece that is asked about finishes for certain, and whether it can at all.
  bool is_certain() const { return reach.must_finish[start] != 0; }
  bool is_possible() const { return reach.can_finish[start] != 0; }
  /// Whether no sequence of rolls would finish the game for this piece, if it were alone.
  bool is_stuck(Piece piece, std::size_t seat = 0) const {
    return reach.can_finish[state_of(piece, seat)] == 0;
  }
  /// The recurrent states within reach, the finish apart.
  Flags traps() const;
  /// The squares of those that begin a turn.
  std::vector<Square> trap_squares() const;
  /// The states between turns from which a piece can neither finish nor have another event before
  /// it is trapped, so that playing on would add to no finite count.
  Flags dead_ends() const;
};

}  // namespace ladders
