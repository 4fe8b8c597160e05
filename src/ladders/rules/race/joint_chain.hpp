#pragma once

#include "ladders/rules/chains/game_chain.hpp"
#include "ladders/rules/race/race_process.hpp"
#include "ladders/rules/teams/team_race.hpp"

namespace ladders {

/// The chain of a whole race, whose states are those of `RacePosition`. Holds only the states
/// within reach, ordered by the pieces' squares so that most edges lead forward, and then one
/// absorbing state for each winner.
struct JointChain {
  /// A turn of it is one player's turn.
  Chain chain;
  State start = 0;
  /// By seat, the state in which it has won.
  std::vector<State> wins;
  /// By state, whose step it is.
  std::vector<std::uint8_t> movers;
  /// By state, whether a round begins there.
  Flags begins_round;
  /// By state, whether its step is a roll, and not a turn that passes.
  Flags rolls;

  /// `seats` are squares on which the pieces of `game` rest, and none is the last.
  JointChain(const GameChain& game, const std::vector<Square>& seats, Work& work);
  /// The same for a board that has a winning policy.
  JointChain(const PlayedBoard& board, const std::vector<Square>& seats, Work& work);
  /// The same for a race of teams, none of whose seats is left to choose.
  JointChain(const RankedTeamRace& race, const TeamPosition& first, Work& work);

  /// How many states there are if all are within reach, but for the few in which a piece draws.
  static double most_states(const GameChain& game, std::size_t players);
  /// Whether the chain would be past the limit.
  static bool is_too_large(const GameChain& game, std::size_t players);

 private:
  template <class P, class Policy, class Rolls>
  void explore(const P& process, const Policy& policy, const typename P::Position& first,
               const Rolls& is_roll, Work& work);
};

}  // namespace ladders
