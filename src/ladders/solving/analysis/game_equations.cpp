#include "ladders/solving/analysis/game_equations.hpp"

#include "ladders/solving/analysis/events.hpp"
#include "ladders/solving/analysis/shape.hpp"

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
Number GameEquations<T>::mean_rolls(const Number& mean_turns) {
  const EffectList& effects = model_.board().effects();
  if (model_.board().has_draws() || effects.can(EffectAction::Verb::miss)) {
    if (!rolls_left_) rolls_left_ = walk_.mean(walk_.remaining(model_.rolling_states()));
    allow_for(rolls_left_->error);
    return to_number(rolls_left_->value);
  }
  // Every step is a roll, and the system has solved for the steps already.
  return model_.chain().every_step_is_a_turn() ? mean_turns
                                               : to_number(walk_.system().steps()[model_.start]);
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
          .mean_rolls = mean_rolls(mean),
          .error_bound = estimate.error,
          .variance_error_bound = is_exact<T> ? 0 : variance().error + 2 * roundoff};
}

template <class T>
std::vector<SquareFigures> GameEquations<T>::squares() {
  const UserNumbering numbering(model_);
  const Flags trapped = model_.traps();
  std::vector<SquareFigures> rows;
  rows.reserve(numbering.square_count);
  // The visits of a square are a sum over its states.
  if (const int wait = std::ranges::max(numbering.places, {}, &GameState::wait).wait; wait > 0)
    allow_for(walk_.visits().error + roundoff_of<T> * wait);
  for (const State state : std::span(numbering.states).first(numbering.square_count)) {
    const Square square = model_.square_of(state);
    T visits{};
    bool is_trap = false;
    model_.for_each_state_between_turns(square, [&](State there) {
      is_trap = is_trap || trapped[there];
      if (!trapped[there]) visits += walk_.visits()[there];
    });
    rows.push_back(
        {.square = square,
         .state = numbering.numbers[state],
         .visits = is_trap ? infinity : to_number(visits),
         .remaining = model_.reach.must_finish[state] ? to_number(turns_left()[state]) : infinity,
         .probability = undefined});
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
const std::vector<EventFigures>& GameEquations<T>::events(double budget) {
  return events_.get(budget, [&] { return event_figures(*this, budget); });
}

template class GameEquations<double>;
template class GameEquations<Wide>;
template class GameEquations<Rational>;

}  // namespace ladders
