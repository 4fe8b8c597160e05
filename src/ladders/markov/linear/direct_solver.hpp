#pragma once

#include <cfenv>
#include <mutex>

#include "ladders/markov/linear/factors.hpp"
#include "ladders/markov/linear/refinement.hpp"

namespace ladders {

/// Whether a solution may lose entries that are too small for its type.
enum class Underflow { refuse, allow };

/// Calls `compute`, and throws `OutOfRange` if a `T` overflowed or, unless allowed, underflowed.
template <class T, class Compute>
void within_range(Underflow underflow, const Compute& compute) {
  const int faults = FE_OVERFLOW | (underflow == Underflow::refuse ? FE_UNDERFLOW : 0);
  if (std::fetestexcept(faults) != 0) std::feclearexcept(faults);
  compute();
  if (std::floating_point<T> && std::fetestexcept(faults) != 0) throw OutOfRange();
}

/// Solves for values of type `T` by factors of type `Inner`. The count of roundings gives the
/// bound; in doubles, the residual improves on it where that is not enough.
template <class T, class Inner>
class DirectSolver : public Solver<T> {
 public:
  DirectSolver(const Chain& chain, const Flags& inside, Factors<Inner> factors, Underflow underflow,
               Work& work)
      : chain_(chain),
        inside_(inside),
        factors_(std::move(factors)),
        underflow_(underflow),
        work_(work) {}

  Solution<T> solve(const Vector<T>& given, const SolveRequest& request) const override {
    Solution<T> solution;
    solution.error = factors_.relative_error() + roundoff;
    // A residual needs every entry.
    const auto needed = !request.wanted.empty() && solution.error <= request.enough
                            ? factors_.places_needed_for(request.wanted)
                            : std::vector<State>();
    within_range<Inner>(
        underflow_, [&] { solution.parts = substitute(given.parts, request.transposed, needed); });
    if constexpr (std::is_same_v<T, double>) {
      if (solution.error <= request.enough) return solution;
      std::call_once(first_refinement_, [&] { equations_.emplace(chain_, inside_, work_); });
      const RoughSolve rough = [&](const std::vector<double>& b, const std::vector<double>&) {
        return substitute(b, request.transposed);
      };
      refine(*equations_, rough, given.parts, request, solution);
    }
    return solution;
  }

  double solve_cost() const override { return slowness * factors_.solve_cost(); }
  double selective_cost() const override { return slowness * factors_.selective_cost(); }

 private:
  static constexpr double slowness = std::is_same_v<Inner, double> ? 1 : 3;

  std::vector<T> substitute(const std::vector<T>& given, bool transposed,
                            std::span<const State> needed = {}) const {
    std::vector<Inner> values;
    reserve_large(values, given.size());
    if constexpr (std::is_same_v<T, Inner>) {
      values.assign(given.begin(), given.end());
      factors_.solve(values, transposed, needed);
      return values;
    } else {
      for (const T& value : given) values.push_back(to_extended(value));
      factors_.solve(values, transposed, needed);
      std::vector<T> result;
      reserve_large(result, given.size());
      for (const Extended value : values) result.push_back(from_extended<T>(value));
      return result;
    }
  }

  const Chain& chain_;
  const Flags& inside_;
  Factors<Inner> factors_;
  Underflow underflow_;
  Work& work_;
  mutable std::once_flag first_refinement_;
  mutable std::optional<Equations> equations_;
};

}  // namespace ladders
