#include "ladders/solving/analysis/resting.hpp"

#include "ladders/solving/analysis/events.hpp"

namespace ladders {
namespace {

template <class T>
double cost_of_resting_chances(GameEquations<T>& solved, std::size_t squares) {
  // A square in a trap needs a chain of its own.
  constexpr double solves_in_a_fresh_one = 30;
  const Model& model = solved.model();
  const System<T>& system = solved.walk().system();
  const double each = 3 * system.selective_cost() + model.chain().size();
  const double fresh = solves_in_a_fresh_one *
                       (system.solve_cost() + static_cast<double>(model.chain().edges.size()));
  return each * static_cast<double>(squares) +
         fresh * static_cast<double>(model.trap_squares().size());
}

/// By row, the steps within reach that can be the first to leave the piece resting on its square.
std::vector<std::vector<Transition>> steps_to_rest(const Model& model,
                                                   const std::vector<SquareFigures>& rows) {
  const Chain& chain = model.chain();
  std::vector<std::size_t> row_of(chain.size(), rows.size());
  for (std::size_t row = 0; row < rows.size(); ++row)
    model.for_each_state_between_turns(rows[row].square, [&](State state) { row_of[state] = row; });
  const Flags reached = reachable_from(chain, model.start);
  std::vector<std::vector<Transition>> steps(rows.size());
  model.for_each_transition([&](Transition step) {
    const std::size_t row = row_of[model.target_of(step)];
    if (reached[step.from] && row < rows.size() && row != row_of[step.from] &&
        row != row_of[model.start] && row != row_of[model.finish()])
      steps[row].push_back(step);
  });
  return steps;
}

}  // namespace

template <class T>
void add_resting_chances(GameEquations<T>& solved, double budget,
                         std::vector<SquareFigures>& rows) {
  if (cost_of_resting_chances(solved, rows.size()) > budget) return;
  const Model& model = solved.model();
  const auto chances =
      chances_of_taking(solved, steps_to_rest(model, rows), "Solving for each square");
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const State state = model.state_on(rows[row].square);
    rows[row].probability = state == model.start ? to_number(T{1})
                            : state == model.finish()
                                ? solved.walk().reported_probability()
                                : to_number(std::min(chances[row].value, T{1}));
    solved.allow_for(chances[row].error);
  }
}

template void add_resting_chances(GameEquations<double>&, double, std::vector<SquareFigures>&);
template void add_resting_chances(GameEquations<Wide>&, double, std::vector<SquareFigures>&);
template void add_resting_chances(GameEquations<Rational>&, double, std::vector<SquareFigures>&);

}  // namespace ladders
