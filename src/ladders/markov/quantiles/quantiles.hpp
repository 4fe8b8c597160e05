#pragma once

#include <compare>
#include <functional>

#include "ladders/markov/long_run/absorption.hpp"
#include "ladders/markov/quantiles/turn_range.hpp"

namespace ladders {

/// The mean and the standard deviation of a number of turns, for planning.
struct Length {
  double mean = 0;
  double stddev = 0;

  /// About the turn by which all but exp(-`tail`) of the walks are over.
  double horizon(double tail) const { return mean + (tail > 0 ? tail * stddev : 0) + 1; }
  /// About the turn before which hardly any are.
  double delay() const { return stddev > mean / 2 || std::isinf(mean) ? 0 : mean - 2 * stddev; }
};

/// Which points of the distribution of the turns until a goal are wanted.
struct QuantileQuery {
  State start = 0;
  /// The chance of ever reaching a goal.
  Estimate<double> finish_chance{1, 0};
  std::vector<Rational> shares;
  bool wants_mode = false;
  /// Of the turns until the walk reaches a goal or is trapped.
  Length length;
  /// Multiplications.
  double budget = 0;
};

/// A query with what a solved walk can tell. The caller adds what it wants to know.
template <class T>
QuantileQuery quantile_query(Absorption<T>& walk, State start, Length length) {
  const double chance = to_double(walk.probability());
  return {.start = start,
          .finish_chance = {chance, walk.is_certain() ? 0 : walk.chance_error() + roundoff},
          .length = length};
}

/// The last turn in which a goal can be reached, if there is a last. Several `starts` are pieces
/// that move in turn, and turns are then those of all of them.
std::optional<std::int64_t> last_possible_turn(const Chain& chain, const Reachability& reach,
                                               std::span<const State> starts);

/// Compares a chance with a share, asking for the `exact` chance in a close call. Throws `TooLarge`
/// if that is too large to find.
std::strong_ordering compare_chance(Estimate<double> chance, const Rational& share,
                                    const std::function<Rational()>& exact);

struct QuantilesAndMode {
  /// For each share, the first turn by which that many walks have reached a goal, if they ever do.
  std::vector<std::optional<TurnRange>> quantiles;
  TurnRange mode;
};

/// Steps in doubles until the answers are passed or the tail is geometric, and leaves what is then
/// still open to `QuantileRefiner`.
QuantilesAndMode find_quantiles(SolvedChain& solved, const Reachability& reach,
                                const QuantileQuery& query);

}  // namespace ladders
