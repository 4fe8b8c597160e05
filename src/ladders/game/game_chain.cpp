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
  std::size_t edges = 0;
  for (const Piece piece : unfinished) edges += board.chance_outcomes(piece).size();
  require_transitions(static_cast<double>(edges));
  ChainBuilder builder(board, unfinished.size(), edges, 1);
  const auto add_states = [&]<Known K>() {
    for (const Piece piece : unfinished)
      builder.add_state(piece, [&](const Outcome& outcome) {
        return state_of(board.apply<K>(piece, outcome).after);
      });
  };
  board.is_plain() ? add_states.operator()<Known::plain>()
                   : add_states.operator()<Known::nothing>();
  chain_ = std::move(builder).finish();
}

Flags GameChain::rolling_states() const {
  Flags rolling(chain_.size(), 1);
  for (State state = 0; state < finish(); ++state) rolling[state] = board_.rolls(piece(state));
  return rolling;
}

UserNumbering::UserNumbering(const GameChain& game) : numbers(game.chain().size(), -1) {
  const auto add = [&](State state) {
    numbers[state] = static_cast<std::int32_t>(states.size());
    states.push_back(state);
    squares.push_back(game.square_of(state));
  };
  for (Square square = 0; square <= game.board().last(); ++square) {
    if (game.rests_on(square)) add(game.state_on(square));
  }
  if (game.rests_on(waiting_square)) add(game.state_on(waiting_square));
  square_count = states.size();
  if (!game.board().effects().can(EffectAction::Verb::miss)) return;
  waits.resize(square_count);
  for (State state = 0; state < game.finish(); ++state) {
    if (game.piece(state).turns_owed() == 0) continue;
    add(state);
    waits.push_back(game.piece(state).turns_owed());
  }
}

}  // namespace ladders
