#include "ladders/analysis/moments.hpp"

#include <cmath>

#include "ladders/chain/variances.hpp"

namespace ladders {

template <class T>
const Solution<T>& SolvedGame<T>::turns_left() {
  if (!turns_left_) turns_left_ = walk_.remaining(model_.chain().begins_turn);
  return *turns_left_;
}

template <class T>
const Estimate<T>& SolvedGame<T>::variance() {
  if (!variance_) variance_ = walk_.variance(model_.chain().begins_turn, turns_left());
  return *variance_;
}

template <class T>
Moments SolvedGame<T>::moments() {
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
std::vector<SquareFigures> SolvedGame<T>::squares() {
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
Length SolvedGame<T>::length() {
  return {to_double(turns_left()[model_.start]), to_wide(variance().value).sqrt().to_double()};
}

template class SolvedGame<double>;
template class SolvedGame<Wide>;
template class SolvedGame<Rational>;

Summary summarize(const Model& model, bool fractions, Work& work, SystemOptions options) {
  return in_arithmetic(fractions, [&]<class T>() -> Summary {
    SolvedGame<T> solved(model, work, options);
    if (!model.is_certain()) return {solved.walk().reported_probability(), infinity, infinity};
    const Moments moments = solved.moments();
    return {to_number(T{1}), moments.mean, moments.stddev};
  });
}

std::vector<Summary> summarize_from_each(const Model& model, std::span<const State> starts,
                                         bool fractions, Work& work) {
  return in_arithmetic(fractions, [&]<class T>() {
    SolvedGame<T> solved(model, work);
    const Solution<T>& means = solved.turns_left();
    Variances<T> variances(model.chain(), solved.walk().system(), model.chain().begins_turn, means,
                           work);
    std::vector<Summary> summaries;
    for (const State start : starts) {
      work.progress("Sweeping",
                    static_cast<double>(summaries.size()) / static_cast<double>(starts.size()));
      if (model.reach.must_finish[start]) {
        summaries.push_back(
            {to_number(T{1}), to_number(means[start]), square_root(variances.from(start).value)});
      } else {
        summaries.push_back({model.reach.can_finish[start]
                                 ? uncertain_chance(solved.walk().finish_chances()[start])
                                 : to_number(T{}),
                             infinity, infinity});
      }
    }
    return summaries;
  });
}

double horizon(const Model& model, double tail, Work& work) {
  return in_floating_point(
      [&]<class T>() { return SolvedGame<T>(model, work).length().horizon(tail); });
}

ShortestGame shortest_game(const Model& model) {
  const auto walk = shortest_walk(model.chain(), model.start, model.finish());
  if (!walk) return {};
  ShortestGame shortest{.path = {model.square_of(model.start)}};
  for (const auto index : *walk) {
    const Edge edge = model.chain().edges[index];
    shortest.rolls.push_back(model.outcome_of(edge).value);
    shortest.path.push_back(model.square_of(edge.to));
  }
  return shortest;
}

}  // namespace ladders
