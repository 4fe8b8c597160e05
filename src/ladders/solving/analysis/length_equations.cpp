#include "ladders/solving/analysis/length_equations.hpp"

#include "ladders/solving/analysis/shape.hpp"

namespace ladders {

template <class T>
const Solution<T>& LengthEquations<T>::turns_left() {
  if (!turns_left_) turns_left_ = walk_.remaining(course_.chain().begins_turn);
  return *turns_left_;
}

template <class T>
const Estimate<T>& LengthEquations<T>::variance() {
  if (!variance_) variance_ = walk_.variance(course_.chain().begins_turn, turns_left());
  return *variance_;
}

template <class T>
Number LengthEquations<T>::mean_rolls(const Number& mean_turns) {
  if (course_.rolling_states) {
    if (!rolls_left_) rolls_left_ = walk_.mean(walk_.remaining(course_.rolling_states()));
    allow_for(rolls_left_->error);
    return to_number(rolls_left_->value);
  }
  // Every step is a roll, and the system has solved for the steps already.
  return course_.chain().every_step_is_a_turn() ? mean_turns
                                                : to_number(walk_.system().steps()[course_.start]);
}

template <class T>
Moments LengthEquations<T>::moments() {
  const Flags& turns = course_.chain().begins_turn;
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
          .mean_rolls = mean_rolls(mean),
          .error_bound = estimate.error,
          .variance_error_bound = is_exact<T> ? 0 : variance().error + 2 * roundoff};
}

template <class T>
Length LengthEquations<T>::length() {
  return {to_double(turns_left()[course_.start]), to_wide(variance().value).sqrt().to_double()};
}

template <class T>
const Shape& LengthEquations<T>::shape(double budget) {
  return shape_.get(budget, [&] { return find_shape(*this, budget); });
}

template class LengthEquations<double>;
template class LengthEquations<Wide>;
template class LengthEquations<Rational>;

}  // namespace ladders
