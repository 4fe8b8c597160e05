// Solves in fractions by plain elimination. Every step reduces a long fraction, so this suits only
// small systems, such as those that prove the ties of a best strategy.

#include <cmath>

#include "ladders/base/numbers/exact_algebra.hpp"
#include "ladders/markov/linear/exact_solver.hpp"

namespace ladders {
namespace {

class FractionFactors : public Solver<Rational> {
 public:
  FractionFactors(Factors<Rational> factors, double cost_of_a_step)
      : factors_(std::move(factors)), cost_of_a_step_(cost_of_a_step) {}

  Solution<Rational> solve(const Vector<Rational>& given,
                           const SolveRequest& request) const override {
    Solution<Rational> values{given};
    factors_.solve(values.parts, request.transposed);
    clear_denominators(values.parts, values.scale);
    return values;
  }
  double solve_cost() const override { return cost_of_a_step_ * factors_.solve_cost(); }

 private:
  Factors<Rational> factors_;
  double cost_of_a_step_;
};

}  // namespace

std::unique_ptr<Solver<Rational>> exact_solver(const Chain& chain, const Flags& inside,
                                               EliminationPlan& plan, Work& /*work*/) {
  constexpr double most_work = 5e9;
  double words = 0;
  for (const State state : states_in(inside)) words += bit_length(chain.denominator_of(state)) / 64;
  const double cost_of_a_step = 1000 + 10 * words * words;
  if (cost_of_a_step * plan.cost<double>() > most_work)
    refuse_without_algebra("solving so large a game or chain in fractions");
  auto factors = plan.eliminate(chain.weights.as<Rational>());
  if (!factors) return nullptr;
  return std::make_unique<FractionFactors>(std::move(*factors), cost_of_a_step);
}

}  // namespace ladders
