#include <map>

#include "ladders/output/describe.hpp"

namespace ladders {
namespace {

Sequence state_labels(const MarkovChain& chain, const std::vector<std::size_t>& states) {
  return sequence_of(states, [&chain](std::size_t state) { return chain.label(state); });
}

Object describe_from(const MarkovChain& chain, const ChainAnalysis::From& from) {
  Object fields{{"state", chain.label(from.state)},
                {"absorption", table_of(from.absorption, {"class", "probability"},
                                        [](const ChainAnalysis::Ending& ending) {
                                          return List{ending.class_index, ending.probability};
                                        })},
                {"mean_steps_to_absorption", from.mean_steps_to_absorption}};
  if (from.target)
    fields.push_back({"target", Object{{"probability", from.target->probability},
                                       {"mean_steps", from.target->mean_steps}}});
  if (from.steps) {
    fields.push_back(
        {"after_steps", Mapping{from.after_steps.size(), [&](std::size_t state) {
                                  return Field{chain.label(state), from.after_steps[state]};
                                }}});
  }
  if (from.seed)
    fields.insert(fields.end(), {{"seed", from.seed}, {"walk", state_labels(chain, from.walk)}});
  return fields;
}

struct StateColumn {
  std::string name;
  std::function<Value(std::size_t state)> cell;
};

/// By state, the index of its class and its place in that class.
using ClassPlaces = std::vector<std::pair<std::size_t, std::size_t>>;

/// What is asked of the walk. A figure of the whole walk stands in the row of its first state.
std::vector<StateColumn> columns_from(const ChainAnalysis::From& from, const ClassPlaces& places) {
  std::vector<StateColumn> columns;
  const auto add_at_start = [&](const char* name, const Value& value) {
    columns.push_back({name, [&from, value](std::size_t state) {
                         return state == from.state ? value : Value();
                       }});
  };
  if (from.steps)
    columns.push_back(
        {"after_steps", [&from](std::size_t state) { return from.after_steps[state]; }});
  if (from.target) {
    add_at_start("target_probability", from.target->probability);
    add_at_start("target_mean_steps", from.target->mean_steps);
  }
  add_at_start("mean_steps_to_absorption", from.mean_steps_to_absorption);
  std::map<std::size_t, Number> endings;
  for (const auto& ending : from.absorption) endings[ending.class_index] = ending.probability;
  columns.push_back({"class_absorption", [places, endings](std::size_t state) {
                       const auto ending = endings.find(places[state].first);
                       return ending == endings.end() ? Value() : Value(ending->second);
                     }});
  if (from.seed) {
    add_at_start("seed", from.seed);
    std::vector<std::vector<std::size_t>> steps(places.size());
    for (std::size_t step = 0; step < from.walk.size(); ++step)
      steps[from.walk[step]].push_back(step);
    columns.push_back(
        {"walk_steps", [steps](std::size_t state) { return sequence_of(steps[state]); }});
  }
  return columns;
}

}  // namespace

template <>
Table main_table(const ChainAnalysis& result) {
  ClassPlaces places(result.chain.state_count());
  for (std::size_t index = 0; index < result.classes.size(); ++index) {
    for (std::size_t i = 0; i < result.classes[index].states.size(); ++i)
      places[result.classes[index].states[i]] = {index, i};
  }
  const auto asked = result.from ? columns_from(*result.from, places) : std::vector<StateColumn>();
  Table table{{"state", "class", "closed", "period", "stationary"},
              places.size(),
              [&result, places, asked](std::size_t state) {
                const auto [index, place] = places[state];
                const auto& group = result.classes[index];
                List row{result.chain.label(state), index, group.closed, group.period,
                         group.closed ? Value(group.stationary[place]) : Value()};
                for (const StateColumn& column : asked) row.push_back(column.cell(state));
                return row;
              }};
  for (const StateColumn& column : asked) table.columns.push_back(column.name);
  return table;
}

template <>
Object describe(const ChainAnalysis& result) {
  const MarkovChain& chain = result.chain;
  Object fields{
      {"state_count", chain.state_count()},
      {"classes", sequence_of(result.classes, [&chain](const ChainAnalysis::Class& group) {
         Object described{{"states", state_labels(chain, group.states)},
                          {"closed", group.closed},
                          {"period", group.period}};
         if (group.closed) {
           described.push_back(
               {"stationary",
                Mapping{group.states.size(), [&](std::size_t i) {
                          return Field{chain.label(group.states[i]), group.stationary[i]};
                        }}});
         }
         return described;
       })}};
  if (result.from) fields.push_back({"from", describe_from(chain, *result.from)});
  fields.push_back({"error_bound", result.error_bound});
  return fields;
}

}  // namespace ladders
