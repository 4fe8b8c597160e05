#include "ladders/rules/chains/game_chain.hpp"

#include "ladders/base/work/counters.hpp"

namespace ladders {
namespace {

/// Joins chains of one size and with the same weights, in each of which the finish comes last.
Chain with_shared_finish(const std::vector<Chain>& layers) {
  require_transitions(static_cast<double>(layers.size() * layers.front().edges.size()));
  const State size = layers.front().size() - 1;
  const auto finish = static_cast<State>(layers.size() * size);
  Chain joined{.weights = layers.front().weights};
  for (const Chain& layer : layers) {
    const State first = joined.size();
    for (State state = 0; state < size; ++state) {
      for (const auto [to, weight] : layer.row(state))
        joined.edges.push_back({to == size ? finish : first + to, weight});
      joined.end_row(layer.begins_turn[state]);
    }
  }
  joined.add_absorbing_state();
  return joined;
}

}  // namespace

bool GameChain::is_quick_to_build(const Board& board) {
  constexpr double quick_transitions = 2.5e7;
  return PieceNumbering::estimated_transitions(board) <= quick_transitions;
}

GameChain::GameChain(const PlayedBoard& board, std::span<const Square> placed)
    : board_(board), numbering_(board, placed) {
  ++counters::game_chains_built;
  const auto chain_of_seat = [&]<Known K>(Seat seat) {
    return chain_of(NumberedPiece<K>{{board}, numbering_}, SeatPolicy<K>{board, seat});
  };
  std::vector<Chain> layers;
  layer_of_seat_.resize(std::max<std::size_t>(board.game().strategies.size(), 1));
  for (const Seat first : seat_of_each_strategy(board.game())) {
    for (Seat seat = first; seat < layer_of_seat_.size(); ++seat) {
      if (strategy_of(board.game(), seat) == strategy_of(board.game(), first))
        layer_of_seat_[seat] = layers.size();
    }
    layers.push_back(board.is_plain() ? chain_of_seat.operator()<Known::plain>(first)
                                      : chain_of_seat.operator()<Known::nothing>(first));
  }
  chain_ = layers.size() == 1 ? std::move(layers.front()) : with_shared_finish(layers);
}

std::vector<State> GameChain::states_of_seats(std::span<const Square> seats) const {
  std::vector<State> states;
  states.reserve(seats.size());
  for (const Square square : seats)
    states.push_back(state_of(board_.piece_at(square), states.size()));
  return states;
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
    places.push_back(game.piece(state).place());
  };
  for (Square square = 0; square <= last_square(game.board().game()); ++square) {
    if (game.rests_on(square)) add(game.state_on(square));
  }
  if (game.rests_on(waiting_square)) add(game.state_on(waiting_square));
  square_count = states.size();
  if (game.board().is_plain()) return;
  for (State state = 0; state < game.finish(); ++state) {
    if (game.piece(state).turns_owed() > 0 || game.piece(state).is_jailed()) add(state);
  }
}

}  // namespace ladders
