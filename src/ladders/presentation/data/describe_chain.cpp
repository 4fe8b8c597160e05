#include <map>
#include <memory>

#include "ladders/presentation/data/describe.hpp"

namespace ladders {
namespace {

Sequence state_labels(const MarkovChain& chain, const std::vector<std::size_t>& states) {
  return sequence_of(states, [&chain](std::size_t state) { return chain.label(state); });
}

Object describe_target(const ChainAnalysis::Target& target) {
  Object fields{{"probability", target.probability},
                {"mean_steps", target.mean_steps},
                {"mean_steps_if_reached", target.mean_steps_if_reached}};
  if (target.mean_reward)
    append(fields, {{"mean_reward", target.mean_reward},
                    {"mean_reward_if_reached", target.mean_reward_if_reached}});
  if (const auto& within = target.within) {
    const auto row = [](const ChainAnalysis::Within::Row& at) {
      return List{at.step, at.probability, at.cumulative};
    };
    append(fields, {{"within", within->probability},
                    {"distribution",
                     table_of(within->distribution, {"step", "probability", "cumulative"}, row)}});
  }
  return fields;
}

Object describe_from(const MarkovChain& chain, const ChainAnalysis::From& from) {
  Object fields{{"state", from.spread.empty() ? Value(chain.label(from.state)) : Value()}};
  if (!from.spread.empty())
    fields.push_back({"spread", mapping_of(from.spread, [&](const ChainAnalysis::Start& start) {
                        return Field{chain.label(start.state), start.probability};
                      })});
  const auto ending_row = [](const ChainAnalysis::Ending& ending) {
    return List{ending.class_index, ending.probability};
  };
  append(fields, {{"absorption", table_of(from.absorption, {"class", "probability"}, ending_row)},
                  {"mean_steps_to_absorption", from.mean_steps_to_absorption},
                  {"variance_steps_to_absorption", from.variance_steps_to_absorption},
                  {"variance_error_bound", from.variance_error_bound}});
  if (from.mean_reward_to_absorption)
    fields.push_back({"mean_reward_to_absorption", from.mean_reward_to_absorption});
  if (from.target) fields.push_back({"target", describe_target(*from.target)});
  if (from.steps) {
    fields.push_back(
        {"after_steps", Mapping{from.after_steps.size(), [&](std::size_t state) {
                                  return Field{chain.label(state), from.after_steps[state]};
                                }}});
  }
  if (from.seed) append(fields, {{"seed", from.seed}, {"walk", state_labels(chain, from.walk)}});
  return fields;
}

Object describe_class(const MarkovChain& chain, const ChainAnalysis::Class& group) {
  const auto share = [&](std::size_t i) {
    return Field{chain.label(group.states[i]), group.stationary[i]};
  };
  Object fields{{"states", state_labels(chain, group.states)},
                {"closed", group.closed},
                {"period", group.period}};
  if (group.closed) fields.push_back({"stationary", Mapping{group.states.size(), share}});
  if (group.mean_reward) fields.push_back({"mean_reward", group.mean_reward});
  return fields;
}

Table each_table(const ChainAnalysis& result) {
  return {{"state", "visits", "mean_steps_to_absorption", "mean_return", "target_probability",
           "mean_steps_to_target"},
          result.each.size(),
          [&result](std::size_t state) {
            const auto& row = result.each[state];
            return List{result.chain.label(state),    row.visits,
                        row.mean_steps_to_absorption, row.mean_return,
                        row.target_probability,       row.mean_steps_to_target};
          }};
}

/// Each of the two is empty where it has nothing to say.
struct StateColumn {
  std::string name;
  std::function<Value(std::size_t state)> cell;
  /// Of the walk from the start.
  Value of_walk;
};

/// By state, the index of its class and its place in that class.
using ClassPlaces = std::vector<std::pair<std::size_t, std::size_t>>;

std::vector<StateColumn> class_columns(const ChainAnalysis& result) {
  const auto places = std::make_shared<ClassPlaces>(result.chain.state_count());
  for (std::size_t index = 0; index < result.classes.size(); ++index) {
    for (std::size_t i = 0; i < result.classes[index].states.size(); ++i)
      (*places)[result.classes[index].states[i]] = {index, i};
  }
  const auto class_of = [&result, places](std::size_t state) -> const ChainAnalysis::Class& {
    return result.classes[(*places)[state].first];
  };
  std::vector<StateColumn> columns{
      {"state", [&result](std::size_t state) { return result.chain.label(state); }},
      {"class", [places](std::size_t state) { return (*places)[state].first; }},
      {"closed", [class_of](std::size_t state) { return class_of(state).closed; }},
      {"period", [class_of](std::size_t state) { return class_of(state).period; }},
      {"stationary", [class_of, places](std::size_t state) {
         const auto& group = class_of(state);
         return group.closed ? Value(group.stationary[(*places)[state].second]) : Value();
       }}};
  if (result.from && result.from->mean_reward_to_absorption)
    columns.push_back({"class_mean_reward",
                       [class_of](std::size_t state) { return class_of(state).mean_reward; }});
  return columns;
}

StateColumn absorption_column(const ChainAnalysis& result) {
  std::map<std::size_t, Number> chances;
  for (const auto& ending : result.from->absorption) {
    for (const std::size_t state : result.classes[ending.class_index].states)
      chances[state] = ending.probability;
  }
  return {"class_absorption", [chances](std::size_t state) {
            return chances.contains(state) ? Value(chances.at(state)) : Value();
          }};
}

StateColumn walk_steps_column(const ChainAnalysis& result) {
  std::vector<std::vector<std::size_t>> steps(result.chain.state_count());
  for (std::size_t step = 0; step < result.from->walk.size(); ++step)
    steps[result.from->walk[step]].push_back(step);
  return {"walk_steps", [steps](std::size_t state) { return sequence_of(steps[state]); }};
}

/// What is asked of the walk.
void add_walk_columns(const ChainAnalysis& result, std::vector<StateColumn>& columns) {
  using Figures = ChainAnalysis::StateFigures;
  const ChainAnalysis::From& from = *result.from;
  const auto of_each = [&](Number Figures::*figure) -> decltype(StateColumn::cell) {
    if (result.each.empty()) return nullptr;
    return [&result, figure](std::size_t state) { return result.each[state].*figure; };
  };
  if (from.steps)
    columns.push_back(
        {"after_steps", [&from](std::size_t state) { return from.after_steps[state]; }});
  append(columns, {{"mean_steps_to_absorption", of_each(&Figures::mean_steps_to_absorption),
                    from.mean_steps_to_absorption},
                   {"variance_steps_to_absorption", nullptr, from.variance_steps_to_absorption},
                   absorption_column(result)});
  if (const auto& target = from.target)
    append(columns,
           {{"target_probability", of_each(&Figures::target_probability), target->probability},
            {"target_mean_steps", nullptr, target->mean_steps},
            {"target_mean_steps_if_reached", nullptr, target->mean_steps_if_reached}});
  if (from.target && from.target->within)
    columns.push_back({"target_within", nullptr, from.target->within->probability});
  if (from.mean_reward_to_absorption)
    columns.push_back({"mean_reward_to_absorption", nullptr, from.mean_reward_to_absorption});
  if (from.target && from.target->mean_reward)
    append(columns,
           {{"target_mean_reward", nullptr, from.target->mean_reward},
            {"target_mean_reward_if_reached", nullptr, from.target->mean_reward_if_reached}});
  if (from.seed) append(columns, {{"seed", nullptr, from.seed}, walk_steps_column(result)});
  if (result.each.empty()) return;
  append(columns,
         {{"visits", of_each(&Figures::visits)}, {"mean_return", of_each(&Figures::mean_return)}});
  if (from.target)
    columns.push_back({"mean_steps_to_target", of_each(&Figures::mean_steps_to_target)});
}

}  // namespace

Table states_table(const ChainAnalysis& result) {
  auto columns = class_columns(result);
  if (result.from) add_walk_columns(result, columns);
  // The figures of the whole walk stand in the row of its start. A spread one has a last row.
  const std::size_t count = result.chain.state_count();
  const bool is_spread = result.from && !result.from->spread.empty();
  const std::size_t start = result.from && !is_spread ? result.from->state : count;
  Table table{{}, count + (is_spread ? 1 : 0), [columns, count, start](std::size_t state) {
                List row;
                for (const StateColumn& column : columns) {
                  row.push_back(column.cell && state < count ? column.cell(state)
                                : state == start             ? column.of_walk
                                                             : Value());
                }
                return row;
              }};
  for (const StateColumn& column : columns) table.columns.push_back(column.name);
  return table;
}

template <>
Table main_table(const ChainAnalysis& result) {
  return result.fundamental ? dense_table(view_of(result), "state") : states_table(result);
}

template <>
Object describe(const ChainAnalysis& result) {
  const MarkovChain& chain = result.chain;
  const auto of_class = [&chain](const auto& group) { return describe_class(chain, group); };
  Object fields{{"state_count", chain.state_count()},
                {"classes", sequence_of(result.classes, of_class)}};
  if (result.from) fields.push_back({"from", describe_from(chain, *result.from)});
  if (!result.each.empty()) fields.push_back({"each", each_table(result)});
  if (const auto& matrix = result.fundamental) {
    const auto label = [&chain](std::int32_t state) { return chain.label(state); };
    const auto row = [label](const MatrixEntry& entry) {
      return List{label(entry.from_state), label(entry.to_state), entry.value};
    };
    append(fields,
           {{"transient", sequence_of(matrix->transient, label)},
            {"entries", table_of(matrix->entries, {"from_state", "to_state", "visits"}, row)}});
  }
  fields.push_back({"error_bound", result.error_bound});
  if (result.from && result.from->mean_reward_to_absorption)
    fields.push_back({"reward_error_bound", result.reward_error_bound});
  return fields;
}

}  // namespace ladders
