#pragma once

#include <memory>
#include <optional>

#include "ladders/markov/linear/accuracy.hpp"
#include "ladders/markov/linear/solver.hpp"

namespace ladders {

class EliminationPlan;

enum class Method { iteration, rows, fronts, extended };

struct SystemOptions {
  /// Entries too small for a double may be lost, and do not call for a wider type.
  bool may_underflow = false;
  /// The relative error to aim for. Unset: one that suits the size of the system.
  std::optional<double> goal;
  /// Spend more on the factors, so that each solve meets the goal without a check.
  bool has_many_solves = false;
  /// No elimination may take more multiplications than this.
  double max_work = infinity;
  /// Use this method whatever it costs and however it fares, as tests and benchmarks do.
  std::optional<Method> method;
};

/// The equations of a walk for as long as it stays among the `inside` states, which it must be
/// sure to leave. Q is the chain's steps among them, and vectors have no negative entry.
///
/// Every solution comes with a proven bound. It begins with the method that it predicts to be the
/// cheapest, and moves on to a more accurate one while the bound misses the goal. Failing that, it
/// warns or throws `TooLarge`. It throws `OutOfRange` if doubles do not suffice.
template <class T>
class System {
 public:
  System(const Chain& chain, Flags inside, Work& work, SystemOptions options = {});
  System(const System&) = delete;
  System& operator=(const System&) = delete;
  ~System();

  /// (I - Q)^-1 b: from each state, the expected sum of the rewards of the states passed.
  Solution<T> totals(const Vector<T>& rewards) { return solve(rewards, {.enough = goal_}); }
  /// b (I - Q)^-1: the expected visits to each state, given where walks begin.
  /// `negligible` is as in a `SolveRequest`.
  Solution<T> visits(const Vector<T>& starts, double negligible = 0) {
    return solve(starts, {.transposed = true, .enough = goal_, .negligible = negligible});
  }
  /// Either of those, to the last digit where that is cheap: for when differences will be taken.
  Solution<T> finest(const Vector<T>& given, bool transposed = false) {
    return solve(given, {.transposed = transposed, .enough = finest_goal()});
  }
  /// The finest `visits`, for a question that is asked on the side: no better method for it may
  /// take over `max_work` multiplications, and its bound does not count towards `worst_error`.
  Solution<T> auxiliary_visits(const Vector<T>& starts, double max_work) {
    return best_solution(starts, {.transposed = true, .enough = finest_goal()}, max_work);
  }
  /// From each state, the expected steps until the walk leaves, solved once.
  const Solution<T>& steps();
  /// The finest count of those that are taken from `counted` states.
  Solution<T> counts(const Flags& counted);
  /// `totals` by the present method, for several threads at once. The caller judges the bound.
  /// `enough` and `wanted` are as in a `SolveRequest`.
  Solution<T> unjudged_totals(const Vector<T>& rewards, double enough,
                              std::span<const State> wanted = {}) const {
    return solver_->solve(rewards, with_steps({.enough = enough, .wanted = wanted}));
  }

  /// Changes `SystemOptions::max_work`.
  void allow_work(double max_work);

  bool iterates() const { return !is_exact<T> && stage_ == Stage::iteration; }
  double goal() const { return goal_; }
  /// The worst bound of any solution so far.
  double worst_error() const { return worst_error_; }
  /// About how many multiplications a solve takes, and one for a few wanted states.
  double solve_cost() const { return solver_->solve_cost(); }
  double selective_cost() const { return solver_->selective_cost(); }
  const Flags& inside() const { return inside_; }

 private:
  /// In the order in which they are tried.
  enum class Stage { iteration, doubles, extended, wide };

  Solution<T> solve(const Vector<T>& given, SolveRequest request);
  Solution<T> best_solution(const Vector<T>& given, SolveRequest request, double max_work);
  SolveRequest with_steps(SolveRequest request) const {
    if constexpr (std::is_same_v<T, double>) request.steps = steps_ ? &*steps_ : nullptr;
    return request;
  }
  double finest_goal() const;
  void choose_first_method();
  void iterate(double budget);
  /// Moves to a later stage if the error calls for it and the cost allows. Says whether it did.
  bool change_method(double error, double max_work);
  template <class Inner>
  bool eliminate(Stage stage, double max_work);

  const Chain& chain_;
  Flags inside_;
  Work& work_;
  SystemOptions options_;
  double goal_ = 0;
  std::unique_ptr<EliminationPlan> plan_;
  Stage stage_ = Stage::iteration;
  std::unique_ptr<Solver<T>> solver_;
  double iteration_budget_ = 0;
  /// What the present factors promise without a check.
  double factor_error_ = infinity;
  /// The largest allowance with which no better method was found.
  double allowance_tried_ = 0;
  std::optional<Solution<T>> steps_;
  double worst_error_ = 0;
};

}  // namespace ladders
