#include "ladders/markov/linear/system.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "ladders/base/words/duration.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/base/work/counters.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/markov/linear/direct_solver.hpp"
#include "ladders/markov/linear/exact_solver.hpp"
#include "ladders/markov/linear/iteration.hpp"

namespace ladders {
namespace {

/// Multiplications that nobody minds, and those worth spending on a few more proven digits.
constexpr double quick_work = 1e8;
constexpr double modest_work = 2e9;

/// The goal where an iteration is dear. It keeps some margin for the differences of a variance.
constexpr double goal_of_long_iteration = trusted_error / 10;

/// Eleven digits, but about seven where each check of a solution is felt.
double goal_for(const Chain& chain, bool iterates) {
  constexpr State many_states = 300'000;
  if (chain.size() <= many_states) return 1e-11;
  return iterates ? goal_of_long_iteration : 0.9 * trusted_error;
}

}  // namespace

template <class T>
System<T>::System(const Chain& chain, Flags inside, Work& work, SystemOptions options)
    : chain_(chain),
      inside_(std::move(inside)),
      work_(work),
      options_(options),
      plan_(std::make_unique<EliminationPlan>(chain, inside_, work)) {
  ++counters::systems_set_up;
  allow_work(options.max_work);
  choose_first_method();
  if (!solver_) {
    fail<TooLarge>(
        "these {} states are too tangled to eliminate, and {}; sample instead, or use fewer "
        "transitions between distant states",
        grouped(chain_.size()),
        is_exact<T> ? "fractions need that" : "figures past the range of a double need that");
  }
  goal_ = options.goal.value_or(goal_for(chain, iterates()));
  if (options_.has_many_solves && !iterates() && factor_error_ > goal_)
    change_method(factor_error_, options_.max_work);
}

template <class T>
System<T>::~System() = default;

template <class T>
void System<T>::allow_work(double max_work) {
  options_.max_work = std::min(max_work, EliminationPlan::most_work);
}

template <class T>
void System<T>::choose_first_method() {
  if constexpr (is_exact<T>) {
    solver_ = exact_solver(chain_, inside_, *plan_, work_);
  } else if constexpr (std::is_same_v<T, Wide>) {
    // Extended precision has exponents enough for most, and is both quicker and finer.
    if (!eliminate<Extended>(Stage::extended, options_.max_work))
      eliminate<Wide>(Stage::wide, options_.max_work);
  } else {
    // Elimination is the surer method, and serves any number of solves.
    const double limit = std::min(quick_work + 2 * plan_->iteration_cost(), options_.max_work);
    const Method method =
        options_.method.value_or(plan_->cost<double>() <= limit ? Method::rows : Method::iteration);
    if (method == Method::extended) eliminate<Extended>(Stage::extended, options_.max_work);
    if (method == Method::rows || method == Method::fronts)
      eliminate<double>(Stage::doubles, options_.max_work);
    if (solver_) return;
    // An iteration that goes badly is stopped early, to see what elimination would cost.
    iterate(std::max(std::min(plan_->cost<double>(), modest_work), 4 * plan_->iteration_cost()));
  }
}

template <class T>
void System<T>::iterate([[maybe_unused]] double budget) {
  if constexpr (std::is_same_v<T, double>) {
    iteration_budget_ = std::max(budget, quick_work);
    solver_ = std::make_unique<IterativeSolver>(chain_, inside_, plan_->back_edges(),
                                                iteration_budget_, work_);
  }
}

template <class T>
template <class Inner>
bool System<T>::eliminate(Stage stage, double max_work) {
  if constexpr (is_exact<T>) {
    return false;
  } else {
    const auto underflow = options_.may_underflow ? Underflow::allow : Underflow::refuse;
    try {
      const auto weights = chain_.weights.as<Inner>();
      if constexpr (std::floating_point<Inner>) {
        if (!options_.may_underflow && !std::isnormal(std::ranges::min(weights)))
          throw OutOfRange();
      }
      if (const double cost = plan_->cost<Inner>(); cost <= max_work)
        announce_duration(cost, work_);
      auto factors = options_.method == Method::rows     ? plan_->by_rows(weights)
                     : options_.method == Method::fronts ? plan_->by_fronts(weights)
                                                         : plan_->eliminate(weights, max_work);
      if (!factors) return false;
      const double error = factors->relative_error();
      solver_ = std::make_unique<DirectSolver<T, Inner>>(chain_, inside_, std::move(*factors),
                                                         underflow, work_);
      stage_ = stage;
      factor_error_ = error;
      return true;
    } catch (const OutOfRange&) {
      if (stage != Stage::extended) throw;
      return false;
    }
  }
}

template <class T>
bool System<T>::change_method(double error, double max_work) {
  if constexpr (std::is_same_v<T, double>) {
    // A figure that cannot be trusted is worth any work; a few more digits are worth a little.
    const bool is_needed = error > trusted_error;
    const double allowance = is_needed ? max_work : std::min(modest_work, max_work);
    const bool has_better_method = !options_.method && stage_ != Stage::extended;
    if (!has_better_method || allowance <= allowance_tried_) return false;
    if (is_needed) plan_->try_harder();

    bool has_changed = false;
    if (iterates()) {
      const double cost = plan_->cost<double>();
      // Iterating for longer than it would take to eliminate can only lose.
      const double longer_budget = std::min(cost, allowance) / 2;
      if (is_needed && longer_budget > 2 * iteration_budget_) {
        iterate(longer_budget);
        goal_ = std::max(goal_, goal_of_long_iteration);
        return true;
      }
      if (is_needed || cost <= allowance)
        has_changed = eliminate<double>(Stage::doubles, allowance);
    } else if (plan_->cost<Extended>() <= allowance) {
      has_changed = eliminate<Extended>(Stage::extended, allowance);
    }
    if (!has_changed) allowance_tried_ = allowance;
    return has_changed;
  }
  return false;
}

template <class T>
Solution<T> System<T>::solve(const Vector<T>& given, SolveRequest request) {
  Solution<T> solution = best_solution(given, request, options_.max_work);
  if constexpr (!is_exact<T>) worst_error_ = std::max(worst_error_, solution.error);
  return solution;
}

template <class T>
Solution<T> System<T>::best_solution(const Vector<T>& given, SolveRequest request,
                                     double max_work) {
  if constexpr (is_exact<T>) return solver_->solve(given, request);
  request = with_steps(request);
  Solution<T> best;
  try {
    best = solver_->solve(given, request);
  } catch (const OutOfRange&) {
    if constexpr (!std::is_same_v<T, Wide>) {
      throw;
    } else {
      if (!eliminate<Wide>(Stage::wide, infinity)) throw;
      best = solver_->solve(given, request);
    }
  }
  while (best.error > goal_ && change_method(best.error, std::min(max_work, options_.max_work))) {
    if (iterates()) request.enough = std::max(request.enough, goal_);
    if (Solution<T> next = solver_->solve(given, request); next.error < best.error)
      best = std::move(next);
  }
  judge_error(best.error, work_);

  return best;
}

template <class T>
double System<T>::finest_goal() const {
  return iterates() && (solve_cost() > quick_work || goal_ >= goal_of_long_iteration)
             ? goal_
             : finest_error;
}

template <class T>
const Solution<T>& System<T>::steps() {
  if (!steps_) steps_ = finest(Vector<T>::indicator(inside_));
  return *steps_;
}

template <class T>
Solution<T> System<T>::counts(const Flags& counted) {
  const Flags rewarded = both(counted, inside_);
  if (rewarded == inside_) return steps();
  const auto rewards = Vector<T>::indicator(rewarded);
  if constexpr (std::is_same_v<T, double>) {
    if (iterates() && !steps_) {
      // The proof will need the steps, but the iteration does not, so the two run side by side.
      std::array<Solution<T>, 2> found;
      work_.for_blocks(found.size(), [&](std::size_t side, std::size_t /*worker*/) {
        found.at(side) =
            side == 0 ? solver_->solve(Vector<T>::indicator(inside_), {.enough = finest_goal()})
                      : solver_->solve(rewards, {.enough = infinity});
      });
      if (found[0].error <= goal_) {
        worst_error_ = std::max(worst_error_, found[0].error);
        steps_ = std::move(found[0]);
      }
      return solve(rewards, {.enough = finest_goal(), .guess = found[1].parts});
    }
  }
  if (!is_exact<T> && !steps_) steps_ = totals(Vector<T>::indicator(inside_));
  return finest(rewards);
}

template class System<double>;
template class System<Wide>;
template class System<Rational>;

}  // namespace ladders
