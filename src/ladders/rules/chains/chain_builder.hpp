#pragma once

#include <map>
#include "ladders/markov/chain/chain.hpp"
#include "ladders/rules/board/board.hpp"

namespace ladders {

/// Writes the rules down as a chain, a state at a time, for one piece or for a whole race. There is
/// an edge for each outcome, and it keeps that outcome's id: the chain's weights are those of
/// `Board::outcomes`. Events are not stored, as applying the outcome again gives them.
class ChainBuilder {
 public:
  /// Makes room for `states` states with about `edges` edges, and for `ends` absorbing ones after
  /// them.
  ChainBuilder(const Board& board, std::size_t states, std::size_t edges, std::size_t ends)
      : board_(board), ends_(ends) {
    for (const Outcome& outcome : board.outcomes())
      chain_.weights.push_back(board.probability(outcome));
    reserve_large(chain_.edges, edges + ends);
    reserve_large(chain_.row_begin, states + ends + 1);
  }

  /// Adds the next state, in which the `mover` of a seat is to step. `state_after(outcome)` says
  /// where to.
  template <class StateAfter>
  void add_state(Piece mover, std::size_t seat, const StateAfter& state_after) {
    const auto outcomes = board_.chance_outcomes(mover, seat);
    row_.resize(outcomes.size());
    for (std::size_t i = 0; i < outcomes.size(); ++i)
      row_[i] = {state_after(outcomes[i]), outcomes[i].id};
    add_row(mover, row_);
  }

  /// The same for a state whose edges are given, as where each stands for a roll and its draws.
  void add_row(Piece mover, std::span<const Edge> row) {
    chain_.edges.insert(chain_.edges.end(), row.begin(), row.end());
    chain_.end_row(mover.begins_turn());
  }
  /// A weight that is no single outcome's, for such an edge.
  std::uint32_t weight_of(const Rational& probability) {
    const auto [known, is_new] = other_weights_.try_emplace(probability, chain_.weights.size());
    if (is_new) chain_.weights.push_back(probability);
    return known->second;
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
  std::map<Rational, std::uint32_t> other_weights_;
  /// A row is filled here first, which is quicker than adding its edges one by one.
  std::vector<Edge> row_;
};

}  // namespace ladders
