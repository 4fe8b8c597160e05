#pragma once

#include "ladders/game/game_chain.hpp"

namespace ladders {

/// The chain of a whole race: a state is every piece and whose roll it is. Holds only the states
/// within reach, ordered by the pieces' squares so that most edges lead forward, and then one
/// absorbing state for each winner.
struct JointChain {
  Chain chain;
  State start = 0;
  /// By seat.
  std::vector<State> wins;
  Flags begins_round;

  JointChain(const GameChain& game, const std::vector<Square>& seats, Work& work);
  /// How many states there are if all are within reach.
  static double most_states(const GameChain& game, std::size_t players);
  static bool is_too_large(const GameChain& game, std::size_t players);
  /// The state in which a round begins with the pieces on these squares.
  State round_from(const std::vector<Square>& seats) const;

 private:
  const GameChain& game_;
  std::vector<State> state_of_code_;
};

}  // namespace ladders
