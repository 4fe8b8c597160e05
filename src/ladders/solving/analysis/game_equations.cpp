#include "ladders/solving/analysis/game_equations.hpp"

#include "ladders/solving/analysis/events.hpp"

namespace ladders {

Course course_of(const Model& model, SolvedChain& chain) {
  Course course{chain, model.reach, model.start};
  if (model.board().has_draws() || model.board().effects().can(EffectAction::Verb::miss))
    course.rolling_states = [&model] { return model.rolling_states(); };
  return course;
}

template <class T>
std::vector<SquareFigures> GameEquations<T>::squares() {
  const UserNumbering numbering(model_);
  const Flags trapped = model_.traps();
  std::vector<SquareFigures> rows;
  rows.reserve(numbering.square_count);
  // The visits of a square are a sum over its states.
  const auto further_states = [](GameState state) { return state.wait + state.jail; };
  if (const int most = further_states(std::ranges::max(numbering.places, {}, further_states));
      most > 0)
    this->allow_for(this->walk().visits().error + roundoff_of<T> * most);
  for (const State state : std::span(numbering.states).first(numbering.square_count)) {
    const Square square = model_.square_of(state);
    T visits{};
    bool is_trap = false;
    model_.for_each_state_between_turns(square, [&](State there) {
      is_trap = is_trap || trapped[there];
      if (!trapped[there]) visits += this->walk().visits()[there];
    });
    rows.push_back({.square = square,
                    .state = numbering.numbers[state],
                    .visits = is_trap ? infinity : to_number(visits),
                    .remaining = model_.reach.must_finish[state]
                                     ? to_number(this->turns_left()[state])
                                     : infinity,
                    .probability = undefined});
  }
  return rows;
}

template <class T>
const std::vector<EventFigures>& GameEquations<T>::events(double budget) {
  return events_.get(budget, [&] { return event_figures(*this, budget); });
}

template class GameEquations<double>;
template class GameEquations<Wide>;
template class GameEquations<Rational>;

}  // namespace ladders
