#pragma once

#include "ladders/solving/analysis/solved_game.hpp"

namespace ladders {

/// By state between turns, the expected rolls of a lone piece's next turn.
template <class T>
Solution<T> rolls_in_a_turn(SolvedGame& game) {
  const Chain& chain = game.model().chain();
  const Flags rolling = game.model().rolling_states();
  Solution<T> rolls{Vector<T>::indicator(both(rolling, chain.begins_turn))};
  if (chain.every_step_is_a_turn()) return rolls;
  const Solution<T> in_mid_turn = game.chain().within_turn<T>().counts(rolling);
  const auto weights = chain.weights.as<T>();
  for (const State state : states_in(chain.begins_turn)) {
    for (const Edge edge : chain.row(state)) {
      if (!chain.begins_turn[edge.to])
        rolls.parts[state] += weights[edge.weight] * in_mid_turn[edge.to];
    }
  }
  rolls.error = in_mid_turn.error + roundoff_of<T> * static_cast<double>(weights.size() + 2);
  return rolls;
}

}  // namespace ladders
