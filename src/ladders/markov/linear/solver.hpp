#pragma once

#include "ladders/markov/chain/chain.hpp"

namespace ladders {

/// A computed vector, each entry of which is right to within a relative `error`.
template <class T>
struct Solution : Vector<T> {
  double error = 0;
};

/// About the best that can be proven of a solution in doubles.
inline constexpr double finest_error = 2e-15;

/// Which equations to solve, with Q a chain's steps among some of its states, and how well.
struct SolveRequest {
  /// x (I - Q) = b, and not (I - Q) x = b.
  bool transposed = false;
  /// An error this small is not worth improving. If it is infinite, no bound is sought.
  double enough = 0;
  /// Entries below this share of the largest need only be as accurate as if they were that large.
  double negligible = 0;
  /// If there are any, the solution is only read on these states.
  std::span<const State> wanted;
  /// An unproven solution for an iteration to go on from.
  std::span<const double> guess;
  /// The expected steps from each state, if they are known, which may spare a solve for the bound.
  const Solution<double>* steps = nullptr;
};

/// One way of solving with I - Q. It may be used from several threads at once.
template <class T>
class Solver {
 public:
  virtual ~Solver() = default;
  /// `given` is b, and has no negative entry. The error is infinite if nothing could be proven.
  virtual Solution<T> solve(const Vector<T>& given, const SolveRequest& request) const = 0;
  /// About how many multiplications a solve takes.
  virtual double solve_cost() const = 0;
  /// The same for a few `wanted` states.
  virtual double selective_cost() const { return solve_cost(); }
};

}  // namespace ladders
