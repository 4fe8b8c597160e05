#pragma once

#include <optional>

#include "ladders/markov/long_run/solved_chain.hpp"

namespace ladders {

/// What is proven of the rest of a walk among some transient states, from where it now is.
struct Tail {
  /// For each other state, the chance that the walk is yet to leave by it.
  std::vector<double> exits;
  /// After this many more turns, nothing but a negligible chance is left inside.
  double gone_after = 0;
  /// Whether the distribution inside has stopped changing shape, and only shrinks.
  bool is_geometric = false;
  /// If so, the share of it that leaves in each turn.
  Extended rate = 0;
  /// Bounds the relative error of `exits`, of the shape and of `rate`.
  double error = 0;

  /// The logarithm of the share that is still inside after so many turns.
  Extended log_survival(double turns) const { return turns * std::log1p(-rate); }
  /// Bounds the relative error of each chance after so many turns.
  double error_after(double turns) const;
};

/// Looks at a walk now and then, to see whether the rest of it follows in closed form.
class TailWatch {
 public:
  /// A look is given up if it would take over `max_work` multiplications.
  TailWatch(SolvedChain& solved, Flags inside, double max_work)
      : solved_(solved), chain_(solved.chain()), inside_(std::move(inside)), max_work_(max_work) {}

  /// Whether a walk that has taken `steps` should be looked at, with so many turns still to go.
  static bool is_due(std::int64_t steps, double turns_to_go);

  /// `mass` is the distribution after `steps` steps, in which chances below `negligible` were
  /// dropped. Nothing if the equations cannot be solved.
  std::optional<Tail> look(const std::vector<double>& mass, std::int64_t steps, double negligible);
  const Flags& inside() const { return inside_; }

 private:
  template <class T>
  Tail look_in(const std::vector<double>& mass, std::int64_t steps, double negligible);

  SolvedChain& solved_;
  const Chain& chain_;
  Flags inside_;
  double max_work_;
  bool has_failed_ = false;
};

/// How far a chance is from `expected`, as a share of it. Chances near those that are dropped as
/// `negligible` have lost their digits, and count as equal.
double deviation(double chance, double expected, double negligible);
/// The deviation that rounding alone could explain, after so many steps and a solve.
double deviation_by_rounding(std::int64_t steps, double solve_error);

}  // namespace ladders
