#include "ladders/game/game_chain.hpp"

#include "ladders/base/counters.hpp"

namespace ladders {

bool GameChain::is_quick_to_build(const Board& board) {
  constexpr double quick_transitions = 2.5e7;
  return PieceNumbering::estimated_transitions(board) <= quick_transitions;
}

GameChain::GameChain(const Board& board, std::span<const Square> placed)
    : board_(board), numbering_(board, placed) {
  ++counters::game_chains_built;
  const auto unfinished = numbering_.pieces().first(numbering_.pieces().size() - 1);
  ChainBuilder builder(board, unfinished.size(), 1);
  for (const Piece piece : unfinished) {
    builder.add_state(
        piece, [&](const Outcome& outcome) { return state_of(board.apply(piece, outcome).after); });
  }
  chain_ = std::move(builder).finish();
}

UserNumbering::UserNumbering(const GameChain& game) : numbers(game.chain().size(), -1) {
  const auto add = [&](Square square) {
    if (!game.rests_on(square)) return;
    numbers[game.state_on(square)] = static_cast<std::int32_t>(states.size());
    states.push_back(game.state_on(square));
    squares.push_back(square);
  };
  for (Square square = 0; square <= game.board().last(); ++square) add(square);
  add(waiting_square);
}

}  // namespace ladders
