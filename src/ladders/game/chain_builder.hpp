#pragma once

#include "ladders/chain/chain.hpp"
#include "ladders/game/board.hpp"

namespace ladders {

/// Writes the rules down as a chain, a state at a time, for one piece or for a whole race. There is
/// an edge for each outcome, and it keeps that outcome's id: the chain's weights are those of
/// `Board::outcomes`. Events are not stored, as applying the outcome again gives them.
class ChainBuilder {
 public:
  /// Makes room for `states` states and for `ends` absorbing ones after them.
  ChainBuilder(const Board& board, std::size_t states, std::size_t ends)
      : board_(board), ends_(ends) {
    for (const Outcome& outcome : board.outcomes())
      chain_.weights.push_back(board.probability(outcome));
    reserve_large(chain_.edges, states * board.most_outcomes() + ends);
    reserve_large(chain_.row_begin, states + ends + 1);
  }

  /// Adds the next state, in which `mover` is to step. `state_after(outcome)` says where to.
  template <class StateAfter>
  void add_state(Piece mover, const StateAfter& state_after) {
    const auto outcomes = board_.chance_outcomes(mover);
    row_.resize(outcomes.size());
    for (std::size_t i = 0; i < outcomes.size(); ++i)
      row_[i] = {state_after(outcomes[i]), outcomes[i].id};
    chain_.edges.insert(chain_.edges.end(), row_.begin(), row_.end());
    chain_.end_row(mover.begins_turn());
  }

  /// Adds the absorbing states.
  Chain finish() && {
    for (std::size_t end = 0; end < ends_; ++end) chain_.add_absorbing_state();
    return std::move(chain_);
  }

  /// The outcome for which an edge was made. It must not be the loop of an absorbing state.
  static const Outcome& outcome_of(Edge edge, const Board& board) {
    return board.outcomes()[edge.weight];
  }

 private:
  const Board& board_;
  std::size_t ends_;
  Chain chain_;
  /// A row is filled here first, which is quicker than adding its edges one by one.
  std::vector<Edge> row_;
};

}  // namespace ladders
