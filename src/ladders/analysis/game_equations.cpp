#include "ladders/analysis/game_equations.hpp"

#include "ladders/analysis/jumps.hpp"
#include "ladders/analysis/shape.hpp"

namespace ladders {

template <class T>
const Solution<T>& GameEquations<T>::turns_left() {
  if (!turns_left_) turns_left_ = walk_.remaining(model_.chain().begins_turn);
  return *turns_left_;
}

template <class T>
const Estimate<T>& GameEquations<T>::variance() {
  if (!variance_) variance_ = walk_.variance(model_.chain().begins_turn, turns_left());
  return *variance_;
}

template <class T>
Moments GameEquations<T>::moments() {
  const Flags& turns = model_.chain().begins_turn;
  if (!walk_.is_certain()) {
    return {.mean = infinity,
            .variance = infinity,
            .stddev = infinity,
            .mean_if_finished =
                walk_.is_possible() ? to_number(walk_.mean_if_finished(turns)) : undefined,
            .mean_rolls = infinity,
            .error_bound = is_exact<T> ? 0 : undefined,
            .variance_error_bound = is_exact<T> ? 0 : undefined};
  }
  const auto estimate = walk_.mean(turns_left());
  const Number mean = to_number(estimate.value);
  return {.mean = mean,
          .variance = to_number(variance().value),
          .stddev = square_root(variance().value),
          .mean_if_finished = mean,
          .mean_rolls = model_.chain().every_step_is_a_turn()
                            ? mean
                            : to_number(walk_.system().steps()[model_.start]),
          .error_bound = estimate.error,
          .variance_error_bound = is_exact<T> ? 0 : variance().error + 2 * roundoff};
}

template <class T>
std::vector<SquareFigures> GameEquations<T>::squares() {
  const UserNumbering numbering(model_);
  const Flags trapped = model_.traps();
  std::vector<SquareFigures> rows;
  rows.reserve(numbering.states.size());
  for (const State state : numbering.states) {
    rows.push_back(
        {.square = model_.square_of(state),
         .state = numbering.numbers[state],
         .visits = trapped[state] ? infinity : to_number(walk_.visits()[state]),
         .remaining = model_.reach.must_finish[state] ? to_number(turns_left()[state]) : infinity});
  }
  return rows;
}

template <class T>
Length GameEquations<T>::length() {
  return {to_double(turns_left()[model_.start]), to_wide(variance().value).sqrt().to_double()};
}

template <class T>
const Shape& GameEquations<T>::shape(double budget) {
  return shape_.get(budget, [&] { return find_shape(*this, budget); });
}

template <class T>
const std::vector<JumpFigures>& GameEquations<T>::jumps(double budget) {
  return jumps_.get(budget, [&] { return jump_figures(*this, budget); });
}

template class GameEquations<double>;
template class GameEquations<Wide>;
template class GameEquations<Rational>;

}  // namespace ladders
