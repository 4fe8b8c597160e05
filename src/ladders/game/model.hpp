#pragma once

#include <array>
#include <span>

#include "ladders/chain/graph.hpp"
#include "ladders/game/game_chain.hpp"

namespace ladders {

/// A game's chain, the state that is asked about, and what can become of a piece.
struct Model {
  GameChain game;
  State start;
  Fate fate;

  /// `placed` lists the squares of pieces; the first is the one asked about.
  Model(const Board& board, std::span<const Square> placed)
      : game(board, placed),
        start(game.state_of({placed.front()})),
        fate(game.chain(), std::array{game.finish()}) {}
  explicit Model(const Board& board, std::optional<Square> at = {})
      : Model(board, std::array{board.placed(at)}) {}

  const Board& board() const { return game.board(); }
  const Chain& chain() const { return game.chain(); }
  bool is_certain() const { return fate.must_finish[start] != 0; }
  /// Of a piece between turns.
  bool can_finish_from(Square square) const {
    return fate.can_finish[game.state_of({square})] != 0;
  }
  /// The states within reach that are never left for good, the finish apart.
  Flags traps() const;
  std::vector<Square> trap_squares() const;
  /// The states between turns from which a piece can neither finish nor take another jump before it
  /// is trapped, so that playing on would add to no finite count.
  Flags dead_ends() const;
};

}  // namespace ladders
