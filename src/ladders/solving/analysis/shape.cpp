#include "ladders/solving/analysis/shape.hpp"

#include "ladders/base/words/words.hpp"
#include "ladders/markov/quantiles/quantiles.hpp"
#include "ladders/markov/quantiles/refiner.hpp"

namespace ladders {

std::string quantile_name(int percent) {
  return percent == 50 ? "the median" : fmt::format("the {}% quantile", percent);
}

template <class T>
Shape find_shape(LengthEquations<T>& solved, double budget) {
  Work& work = solved.chain().work();
  const auto& percents = quantile_percents;
  const Course& course = solved.course();
  const State finish = course.finish();
  Shape shape{.min = fewest_turns(course.chain(), course.start, finish),
              .max = most_turns(course.chain(), course.start, finish)};
  QuantilesAndMode found{.quantiles = std::vector<std::optional<TurnRange>>(percents.size())};
  if (shape.min) {
    QuantileQuery query = quantile_query(solved.walk(), course.start, solved.length());
    for (const int percent : percents) query.shares.emplace_back(percent, 100);
    query.wants_mode = true;
    query.budget = budget;
    found = find_quantiles(solved.chain(), course.reach, query);
  }

  // A shape that is left out should not be warned about as well, so its refusals come first.
  const auto name = [&](std::size_t i) { return quantile_name(percents.at(i)); };
  for (auto i = percents.size(); i-- > 0;) {
    if (found.quantiles[i]) require_bounded(name(i), *found.quantiles[i]);
  }
  if (shape.min) shape.mode = reported_turn("the mode", found.mode, work);
  for (std::size_t i = 0; i < percents.size(); ++i) {
    TurnCount turns;
    if (found.quantiles[i]) turns = reported_turn(name(i), *found.quantiles[i], work);
    set_quantile(shape, percents.at(i), turns);
  }
  return shape;
}

template Shape find_shape(LengthEquations<double>&, double);
template Shape find_shape(LengthEquations<Wide>&, double);
template Shape find_shape(LengthEquations<Rational>&, double);

ShortestGame shortest_game(const Model& model) {
  const auto walk =
      shortest_walk(model.chain(), model.start, model.finish(), model.rolling_states());
  if (!walk) return {};
  ShortestGame shortest{.path = {model.square_of(model.start)}};
  State state = model.start;
  std::int64_t turn = 0;
  for (const auto index : *walk) {
    const Edge edge = model.chain().edges[index];
    turn += model.chain().begins_turn[state];
    if (const Outcome& outcome = model.outcome_of(edge); outcome.kind == Outcome::Kind::roll) {
      shortest.rolls.push_back(outcome.shown);
      shortest.turns.push_back(turn);
      shortest.path.emplace_back();
    }
    state = edge.to;
    shortest.path.back() = model.square_of(state);
  }
  return shortest;
}

}  // namespace ladders
