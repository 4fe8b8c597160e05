#pragma once

// Exploring a process into a Markov chain.

#include "ladders/base/work/work.hpp"
#include "ladders/process/process.hpp"

namespace ladders {

/// Throws `TooLarge` if a chain of so many would be past the limit.
void require_transitions(double transitions);

/// The state of a position in the chain of its process: its rank, or after all those its winner.
template <Indexed P>
State state_in_chain(const P& process, const typename P::Position& position) {
  const auto winner = process.winner(position);
  return static_cast<State>(winner ? process.size() + *winner : process.rank(position));
}

/// The chain of a process under a policy, with an absorbing state for each seat's win. There is an
/// edge for each outcome, and the index of its weight is that outcome's id. Throws `TooLarge`.
template <Indexed P, PolicyOf<P> Policy>
[[gnu::flatten]] Chain chain_of(const P& process, const Policy& policy, Work* work = nullptr) {
  const std::size_t size = process.size();
  std::size_t edges = 0;
  for (State state = 0; state < size; ++state)
    edges += policy.action(process.unrank(state)).outcome_count;
  require_transitions(static_cast<double>(edges));

  Chain chain;
  for (const Rational& chance : policy.lotteries().probabilities()) chain.weights.push_back(chance);
  reserve_large(chain.edges, edges + process.seats());
  reserve_large(chain.row_begin, size + process.seats() + 1);
  // A row is filled here first, which is quicker than adding its edges one by one.
  std::vector<Edge> row;
  for (State state = 0; state < size; ++state) {
    if (state % 4096 == 0 && work != nullptr) work->poll();
    const auto position = process.unrank(state);
    row.resize(policy.action(position).outcome_count);
    for_each_successor(process, policy, position,
                       [&, edge = row.begin()](OutcomeId outcome, const auto& next) mutable {
                         *edge++ = {state_in_chain(process, next), outcome};
                       });
    chain.edges.insert(chain.edges.end(), row.begin(), row.end());
    chain.end_row(process.begins_turn(position));
  }
  for (Seat seat = 0; seat < process.seats(); ++seat) chain.add_absorbing_state();
  return chain;
}

}  // namespace ladders
