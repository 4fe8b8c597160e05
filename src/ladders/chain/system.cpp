#include "ladders/chain/system.hpp"

#include <algorithm>
#include <array>
#include <cfenv>
#include <cmath>
#include <memory>
#include <numeric>

#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"
#include "ladders/chain/iteration.hpp"
#include "ladders/chain/lifting.hpp"
#include "ladders/chain/residual.hpp"

namespace ladders {
namespace {

/// Calls `compute`, and throws `OutOfRange` if a double overflowed or, unless allowed, underflowed.
template <class T, class Compute>
void within_range(Underflow underflow, const Compute& compute) {
  const int faults = FE_OVERFLOW | (underflow == Underflow::refuse ? FE_UNDERFLOW : 0);
  if (std::fetestexcept(faults) != 0) std::feclearexcept(faults);
  compute();
  if (std::is_same_v<T, double> && std::fetestexcept(faults) != 0) throw OutOfRange();
}

template <class T>
class Direct : public Method<T> {
 public:
  Direct(Elimination<T> factors, Underflow underflow)
      : factors_(std::move(factors)), underflow_(underflow) {}

  bool solve(Vector<T>& values, bool transposed) const override {
    within_range<T>(underflow_, [&] {
      transposed ? factors_.solve_transposed(values.parts) : factors_.solve(values.parts);
    });
    return true;
  }
  double relative_error() const override { return factors_.relative_error(); }
  double solve_cost() const override { return factors_.solve_cost(); }

 private:
  Elimination<T> factors_;
  Underflow underflow_;
};

class Iterative : public Method<double> {
 public:
  Iterative(const Chain& chain, const Flags& inside, const BackEdges& back, Work& work)
      : chain_(chain),
        inside_(inside),
        work_(work),
        iteration_(chain, chain.weights_as<double>(), inside, back, work) {}

  bool solve(Vector<double>& values, bool transposed) const override {
    constexpr double acceptable_residual = 1e-6;
    const auto& given = values.parts;
    auto found = iteration_.solve(given, transposed, work_);
    const double residual =
        (transposed ? visits_residual : totals_residual)(chain_, inside_, given, found);
    const double size =
        transposed ? std::reduce(given.begin(), given.end()) : std::ranges::max(given);
    if (!(residual <= acceptable_residual * size)) return false;
    values.parts = std::move(found);
    return true;
  }
  double relative_error() const override { return infinity; }
  double solve_cost() const override { return iteration_.solve_cost(); }

 private:
  const Chain& chain_;
  const Flags& inside_;
  Work& work_;
  Iteration iteration_;
};

const std::vector<double>& as_doubles(const Vector<double>& vector) { return vector.parts; }

std::vector<double> as_doubles(const Vector<Wide>& vector) {
  std::vector<double> values;
  for (const Wide& part : vector.parts) values.push_back(part.to_double());
  return values;
}

}  // namespace

template <class T>
System<T>::System(const Chain& chain, Flags inside, Work& work, Underflow underflow)
    : chain_(chain), inside_(std::move(inside)), work_(work), underflow_(underflow) {
  choose_method(true);
}

/// The one place that chooses among the methods.
template <class T>
void System<T>::choose_method(bool may_iterate) {
  const BackEdges back(chain_, inside_);
  if constexpr (is_exact<T>) {
    method_ = lifting_method(chain_, inside_, back, work_);
  } else {
    const auto weights = chain_.weights_as<T>();
    const auto eliminate = [&](double max_work) {
      within_range<T>(underflow_, [&] {
        if (auto factors = eliminate_in_best_order(chain_, weights, inside_, back, work_, max_work))
          method_ = std::make_unique<Direct<T>>(std::move(*factors), underflow_);
      });
    };
    method_.reset();
    if constexpr (std::is_same_v<T, double>) {
      if (underflow_ == Underflow::refuse && !std::isnormal(std::ranges::min(weights)))
        throw OutOfRange();
      // Elimination is the more accurate, so it is used for as long as it is quick.
      constexpr double quick_work = 1e8;
      constexpr State few_states = 2500;
      const bool seems_quick = suits_natural_order(chain_, back) ||
                               back.elimination_work() <= quick_work || chain_.size() <= few_states;
      if (may_iterate && seems_quick)
        eliminate(quick_work + 1000 * static_cast<double>(chain_.edges.size()));
      if (may_iterate && !method_)
        method_ = std::make_unique<Iterative>(chain_, inside_, back, work_);
    }
    if (!method_) eliminate(EliminationPlan{}.max_work);
  }
  if (!method_) {
    fail<TooLarge>(
        "these {} states are too tangled to eliminate, and {}; simulate instead, or use fewer long "
        "jumps",
        grouped(chain_.size()),
        is_exact<T> ? "fractions need that" : "iteration does not converge");
  }
}

template <class T>
Vector<T> System<T>::solve(Vector<T> values, bool transposed) {
  if (!method_) choose_method(false);
  while (!method_->solve(values, transposed)) choose_method(false);
  return values;
}

template <class T>
std::array<Vector<T>, 2> System<T>::totals_and_visits(Vector<T> rewards, Vector<T> starts) {
  constexpr double worth_a_thread = 3e6;
  std::array<Vector<T>, 2> values{std::move(rewards), std::move(starts)};
  std::array<bool, 2> is_solved{};
  if (method_ && solve_cost() > worth_a_thread) {
    work_.for_blocks(2, [&](std::size_t side, std::size_t /*worker*/) {
      is_solved.at(side) = method_->solve(values.at(side), side == 1);
    });
  }
  for (const std::size_t side : {0, 1}) {
    if (!is_solved.at(side)) values.at(side) = solve(std::move(values.at(side)), side == 1);
  }
  return values;
}

template <class T>
double System<T>::totals_error(const Vector<T>& rewards, const Vector<T>& totals) const {
  if constexpr (is_exact<T>) {
    return 0;
  } else {
    return totals_residual(chain_, inside_, as_doubles(rewards), as_doubles(totals));
  }
}

template <class T>
double System<T>::visits_error(const Vector<T>& starts, const Vector<T>& visits) const {
  if constexpr (is_exact<T>) {
    return 0;
  } else {
    return std::min(relative_error(),
                    visits_residual(chain_, inside_, as_doubles(starts), as_doubles(visits)));
  }
}

template class System<double>;
template class System<Wide>;
template class System<Rational>;

}  // namespace ladders
