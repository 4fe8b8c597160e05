#pragma once

// Playing a process, with `chance(action)` for the outcome of each action that its policy plays.

#include <limits>

#include "ladders/base/work/work.hpp"
#include "ladders/process/process.hpp"

namespace ladders {

inline constexpr std::int64_t steps_between_polls = 1 << 16;
inline constexpr std::int64_t unlimited_steps = std::numeric_limits<std::int64_t>::max();

/// A game in play.
template <Process P>
struct Playout {
  typename P::Position position;
  /// Those that have ended, of all players.
  std::int64_t turns = 0;
};

/// Watches games, and counts whatever is wanted of them.
template <class R, class P>
concept RefereeOf = requires(R& referee, const P& process, Playout<P>& game) {
  // Before each step: whether the game ends here without a winner.
  { referee.stops(game) } -> std::same_as<bool>;
  // What the process tells of the step.
  referee.record(process.apply(game.position, OutcomeId{}));
  referee.record_win(game);
};

/// Plays one step, unless the game is over, and says whether it did.
template <Process P, PolicyOf<P> Policy, class Chance, RefereeOf<P> Referee>
[[gnu::always_inline]] inline bool play_step(const P& process, const Policy& policy,
                                             const Chance& chance, Referee& referee,
                                             Playout<P>& game) {
  if (process.winner(game.position)) {
    referee.record_win(game);
    return false;
  }
  if (referee.stops(game)) return false;
  referee.record(process.apply(game.position, chance(policy.action(game.position))));
  game.turns += process.begins_turn(game.position) ? 1 : 0;
  return true;
}

/// Plays a game to its end, and returns its steps. At the first poll after `most_steps`, the game
/// is dropped, and the referee is not told.
template <Process P, PolicyOf<P> Policy, class Chance, RefereeOf<P> Referee>
std::int64_t play_out(const P& process, const Policy& policy, const Chance& chance,
                      Referee& referee, Playout<P>& game, Work& work,
                      std::int64_t most_steps = unlimited_steps) {
  std::int64_t steps = 0;
  while (play_step(process, policy, chance, referee, game)) {
    if (++steps % steps_between_polls != 0) continue;
    work.poll();
    if (steps >= most_steps) break;
  }
  return steps;
}

}  // namespace ladders
