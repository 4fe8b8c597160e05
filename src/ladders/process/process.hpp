#pragma once

// All that the algorithms of this folder know of a game. Play goes in steps: the mover takes one of
// the legal actions, chance picks one of its outcomes, and `apply` says where that leads.

#include <concepts>
#include <optional>

#include "ladders/markov/chain/chain.hpp"
#include "ladders/process/lotteries.hpp"

namespace ladders {

/// Seats count from 0, in order of play.
using Seat = std::size_t;

template <class P>
concept Process = std::totally_ordered<typename P::Position> &&
    requires(const P& process, typename P::Position position, OutcomeId outcome) {
  { process.lotteries() } -> std::same_as<const Lotteries&>;
  { process.seats() } -> std::same_as<std::size_t>;
  // Nothing while play goes on.
  { process.winner(position) } -> std::same_as<std::optional<Seat>>;
  // Lengths count the turns that have ended, so this is also true once somebody has won.
  { process.begins_turn(position) } -> std::same_as<bool>;
  // The options of one decision, which may be just one.
  { process.legal_actions(position) } -> std::same_as<std::span<const Action>>;
  // Changes the position, and returns whatever the game has to tell of the step.
  process.apply(position, outcome);
};

/// A process whose positions, but for those that are won, have ranks below its `size`. Its chain
/// is quickest to solve if most steps lead to a higher rank.
template <class P>
concept Indexed = Process<P> &&
    requires(const P& process, typename P::Position position, std::uint64_t rank) {
  { process.size() } -> std::convertible_to<std::uint64_t>;
  { process.rank(position) } -> std::convertible_to<std::uint64_t>;
  { process.unrank(rank) } -> std::same_as<typename P::Position>;
};

/// Says what is played in each position: one of the legal actions, or one that stands for a `Plan`.
/// Its lotteries are those of the process, and then those of its plans.
template <class Rule, class P>
concept PolicyOf = requires(const Rule& policy, typename P::Position position) {
  { policy.lotteries() } -> std::same_as<const Lotteries&>;
  { policy.action(position) } -> std::same_as<const Action&>;
};

/// Calls `visit(outcome, next)` for each outcome of the action that a policy plays.
template <Process P, PolicyOf<P> Policy, class Visit>
void for_each_successor(const P& process, const Policy& policy,
                        const typename P::Position& position, Visit visit) {
  const Action action = policy.action(position);
  auto next = position;
  for (OutcomeId outcome = action.first_outcome; outcome < action.end_outcome(); ++outcome) {
    next = position;
    process.apply(next, policy.lotteries().legal_outcome(outcome));
    visit(outcome, next);
  }
}

}  // namespace ladders
