#pragma once

#include <memory>

#include "ladders/base/work/work.hpp"
#include "ladders/markov/chain/chain.hpp"
#include "ladders/markov/quantiles/turn_range.hpp"

namespace ladders {

/// The matrix Q of a turn among the `live` states of a small chain, squared again and again in
/// ball arithmetic, so that any turn up to the limit is reached in a few dozen products.
class BallPowers {
 public:
  /// `live` begin a turn and can reach one of the `goals`, in rising order. It needs exact algebra.
  static std::unique_ptr<BallPowers> of(const Chain& chain, const std::vector<State>& live,
                                        const Flags& goals, Work& work);
  virtual ~BallPowers() = default;

  /// Narrows down the first turn by which one of the pieces has finished with a chance of `share`.
  virtual TurnRange quantile(std::span<const State> starts, const Rational& share,
                             TurnRange range) = 0;
  /// The turn in which a walk from `start` is likeliest to reach a goal. It is decided unless two
  /// turns tie, or the search gives up.
  virtual TurnRange mode(State start) = 0;
};

}  // namespace ladders
