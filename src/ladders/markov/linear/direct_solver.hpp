#pragma once

#include <mutex>

#include "ladders/markov/linear/factors.hpp"
#include "ladders/markov/linear/refinement.hpp"

namespace ladders {

/// Whether a solution may lose entries that are too small for its type.
enum class Underflow { refuse, allow };

/// Solves for values of type `T` by factors of type `Inner`. The count of roundings gives the
/// bound; in doubles, the residual improves on it where that is not enough.
///
/// The values show whether they kept to their type's range, as nothing is ever subtracted. An
/// overflow stays infinite. Every product that could underflow is of an entry of L and one of U, or
/// of such an entry and a value that its factor has finished with, so the smallest of each tell.
template <class T, class Inner>
class DirectSolver : public Solver<T> {
 public:
  /// Throws `OutOfRange` if the elimination may have underflowed, and so does `solve`.
  DirectSolver(const Chain& chain, const Flags& inside, Factors<Inner> factors, Underflow underflow,
               Work& work)
      : chain_(chain), inside_(inside), factors_(std::move(factors)), work_(work) {
    if constexpr (std::floating_point<Inner>) {
      if (underflow == Underflow::allow) return;
      const Inner in_earlier = factors_.earlier.smallest();
      const Inner in_later = factors_.later.smallest();
      if (!(in_earlier * in_later >= std::numeric_limits<Inner>::min())) throw OutOfRange();
      least_ = std::max<Inner>(std::numeric_limits<Inner>::min() / std::min(in_earlier, in_later),
                               std::numeric_limits<Narrowest>::min());
    }
  }

  Solution<T> solve(const Vector<T>& given, const SolveRequest& request) const override {
    Solution<T> solution;
    solution.error = factors_.relative_error() + roundoff;
    // A residual needs every entry.
    const auto needed = !request.wanted.empty() && solution.error <= request.enough
                            ? factors_.places_needed_for(request.wanted)
                            : std::vector<State>();
    solution.parts = substitute(given.parts, request.transposed, needed,
                                [least = least_](Inner value) { return in_range(value, least); });
    if constexpr (std::is_same_v<T, double>) {
      if (solution.error <= request.enough) return solution;
      std::call_once(first_refinement_, [&] { equations_.emplace(chain_, inside_, work_); });
      const RoughSolve rough = [&](const std::vector<double>& b, const std::vector<double>&) {
        return substitute(b, request.transposed, {}, std::identity());
      };
      refine(*equations_, rough, given.parts, request, solution);
    }
    return solution;
  }

  double solve_cost() const override { return slowness * factors_.solve_cost(); }
  double selective_cost() const override { return slowness * factors_.selective_cost(); }

 private:
  static constexpr double slowness = std::is_same_v<Inner, double> ? 1 : 3;

  using Narrowest = std::conditional_t<std::floating_point<T>, T, Inner>;

  static Inner in_range(Inner value, [[maybe_unused]] Inner least) {
    if constexpr (std::floating_point<Inner>) {
      if (value != 0 && !(value >= least && value <= std::numeric_limits<Narrowest>::max()))
        throw OutOfRange();
    }
    return value;
  }

  template <class Check>
  std::vector<T> substitute(const std::vector<T>& given, bool transposed,
                            std::span<const State> needed, const Check& check) const {
    std::vector<Inner> values;
    reserve_large(values, given.size());
    if constexpr (std::is_same_v<T, Inner>) {
      values.assign(given.begin(), given.end());
      factors_.solve(values, transposed, needed, check);
      return values;
    } else {
      for (const T& value : given) {
        values.push_back(to_extended(value));
        if (std::is_same_v<T, Wide> && !is_zero(value) && !std::isnormal(values.back()))
          throw OutOfRange();
      }
      factors_.solve(values, transposed, needed, check);
      std::vector<T> result;
      reserve_large(result, given.size());
      for (const Extended value : values) result.push_back(from_extended<T>(value));
      return result;
    }
  }

  const Chain& chain_;
  const Flags& inside_;
  Factors<Inner> factors_;
  Work& work_;
  /// The least value, other than zero, that can be multiplied by any entry of the factors.
  Inner least_{};
  mutable std::once_flag first_refinement_;
  mutable std::optional<Equations> equations_;
};

}  // namespace ladders
