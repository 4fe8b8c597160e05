#include "ladders/rules/chains/game_chain.hpp"

#include <numeric>

#include "ladders/base/work/counters.hpp"

namespace ladders {

bool GameChain::is_quick_to_build(const Board& board) {
  constexpr double quick_transitions = 2.5e7;
  return PieceNumbering::estimated_transitions(board) <= quick_transitions;
}

GameChain::GameChain(const Board& board, std::span<const Square> placed)
    : board_(board), numbering_(board, placed) {
  ++counters::game_chains_built;
  const auto unfinished = numbering_.pieces().first(layer_size());
  const auto seats = seat_of_each_strategy(board.game());
  layer_of_seat_.resize(std::max<std::size_t>(board.game().strategies.size(), 1));
  std::size_t edges = 0;
  for (State layer = 0; layer < seats.size(); ++layer) {
    for (std::size_t seat = 0; seat < layer_of_seat_.size(); ++seat) {
      if (strategy_of(board.game(), seat) == strategy_of(board.game(), seats[layer]))
        layer_of_seat_[seat] = layer;
    }
    for (const Piece piece : unfinished) edges += board.chance_outcomes(piece, seats[layer]).size();
  }
  require_transitions(static_cast<double>(edges));
  const State size = layer_size();
  const auto end = static_cast<State>(seats.size() * size);
  ChainBuilder builder(board, end, edges, 1);
  const auto add_states = [&]<Known K>() {
    for (State layer = 0; layer < seats.size(); ++layer) {
      for (const Piece piece : unfinished)
        builder.add_state(piece, seats[layer], [&](const Outcome& outcome) {
          const State state = state_of(board.apply<K>(piece, outcome).after);
          return state == size ? end : layer * size + state;
        });
    }
  };
  board.is_plain() ? add_states.operator()<Known::plain>()
                   : add_states.operator()<Known::nothing>();
  chain_ = std::move(builder).finish();
}

std::vector<State> GameChain::states_of_seats(std::span<const Square> seats) const {
  std::vector<State> states;
  states.reserve(seats.size());
  for (const Square square : seats) states.push_back(state_of(Piece::on(square), states.size()));
  return states;
}

Flags GameChain::rolling_states() const {
  Flags rolling(chain_.size(), 1);
  for (State state = 0; state < finish(); ++state) rolling[state] = board_.rolls(piece(state));
  return rolling;
}

std::vector<Square> every_square(const Board& board) {
  std::vector<Square> placed(board.last() + 2);
  std::iota(placed.begin() + 1, placed.end(), 0);
  placed.front() = board.home();
  return placed;
}

UserNumbering::UserNumbering(const GameChain& game) : numbers(game.chain().size(), -1) {
  const auto add = [&](State state) {
    numbers[state] = static_cast<std::int32_t>(states.size());
    states.push_back(state);
    places.push_back({game.square_of(state)});
  };
  for (Square square = 0; square <= game.board().last(); ++square) {
    if (game.rests_on(square)) add(game.state_on(square));
  }
  if (game.rests_on(waiting_square)) add(game.state_on(waiting_square));
  square_count = states.size();
  if (!game.board().effects().can(EffectAction::Verb::miss)) return;
  for (State state = 0; state < game.finish(); ++state) {
    if (game.piece(state).turns_owed() == 0) continue;
    add(state);
    places.back().wait = game.piece(state).turns_owed();
  }
}

}  // namespace ladders
