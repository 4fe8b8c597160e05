#pragma once

#include <deque>
#include <optional>

#include "ladders/base/work/work.hpp"
#include "ladders/markov/chain/chain.hpp"
#include "ladders/markov/evolution/ball_matrix.hpp"
#include "ladders/markov/evolution/turn_range.hpp"

namespace ladders {

/// The matrix Q of a turn among the `live` states of a small chain, squared again and again in
/// ball arithmetic, so that any turn up to the limit is reached in a few dozen products.
class Powers {
 public:
  /// `live` begin a turn and can reach one of the `goals`, in rising order.
  Powers(const Chain& chain, std::vector<State> live, const Flags& goals, Work& work);

  /// About how many multiplications it takes to reach a turn.
  static double cost(std::size_t live_states, double turn);

  /// The chance that a walk from `start` has not reached a goal by this turn.
  Ball unfinished(State start, std::int64_t turn);
  /// The turn in which a walk from `start` is likeliest to reach a goal. It is decided unless two
  /// turns tie, or the search gives up.
  TurnRange mode(State start);

 private:
  class ModeSearch;
  /// For 2^k turns.
  struct Level {
    BallMatrix matrix;
    /// By state, the chance of reaching a goal within them, and at most that of doing so in any
    /// one.
    BallMatrix within;
    BallMatrix peak;
  };

  /// The same as `unfinished`, if the walk's tail is geometric to all digits after 2^k turns.
  std::optional<Ball> unfinished_by_tail(State start, std::size_t k, std::int64_t turn);
  const Level& level(std::size_t k);
  /// A row for a walk that is on that state.
  BallMatrix unit_row(State state) const;

  std::vector<State> live_;
  Work& work_;
  std::deque<Level> levels_;
};

}  // namespace ladders
