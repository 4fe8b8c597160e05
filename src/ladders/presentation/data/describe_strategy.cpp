#include <memory>

#include "ladders/base/words/names.hpp"
#include "ladders/presentation/data/describe.hpp"
#include "ladders/rules/settings/traits.hpp"
#include "ladders/strategy.hpp"

namespace ladders {
namespace {

Object gain_value(const BestStrategy::Gain& gain) {
  return {{"chance", gain.chance}, {"turns", gain.turns}};
}

std::vector<std::string> with_situation_columns(std::vector<std::string> columns,
                                                const Game& game) {
  append(columns, {"streak", "bonus", "began", "last_move"});
  if (has_jail(game)) columns.emplace_back("jail");
  return columns;
}

List with_situation(List row, const Situation& situation) {
  append(row, {situation.streak, situation.has_bonus,
               situation.began ? square_value(*situation.began) : Value(), situation.last_move,
               situation.jail});
  return row;
}

List decision_row(const Rules& rules, const BestStrategy::Decision& decision) {
  List best;
  for (const auto& option : decision.options) {
    if (option.is_best) best.emplace_back(option.name);
  }
  const auto option_row = [](const BestStrategy::Option& option) {
    return List{option.name, option.finish_probability, option.turns};
  };
  return with_situation(
      {square_value(decision.square), name_of(decision.when), rolled_value(rules, decision.rolled),
       table_of(decision.options, {"option", "finish_probability", "turns"}, option_row),
       std::move(best), gain_value(decision.gain), decision.frequency},
      decision.situation);
}

}  // namespace

template <>
Table main_table(const BestStrategy& result) {
  // A row for each option.
  auto rows = std::make_shared<std::vector<std::pair<std::uint32_t, std::uint32_t>>>();
  for (std::uint32_t i = 0; i < result.decisions.size(); ++i) {
    for (std::uint32_t k = 0; k < result.decisions[i].options.size(); ++k) rows->emplace_back(i, k);
  }
  return {with_situation_columns(
              {"square", "when", "rolled", "option", "finish_probability", "turns", "best"},
              result.game),
          rows->size(), [&result, rows](std::size_t i) {
            const auto& decision = result.decisions[(*rows)[i].first];
            const auto& option = decision.options[(*rows)[i].second];
            return with_situation({square_value(decision.square), name_of(decision.when),
                                   rolled_value(result.game.rules, decision.rolled), option.name,
                                   option.finish_probability, option.turns, option.is_best},
                                  decision.situation);
          }};
}

template <>
Object describe(const BestStrategy& result) {
  Object fields{
      {"finish_probability", result.finish_probability},
      {"length", Object{{"unit", "turns"},
                        {"mean", result.mean},
                        {"mean_if_finished", result.mean_if_finished},
                        {"error_bound", result.error_bound}}},
      {"proven", result.is_proven},
      {"decisions",
       table_of(
           result.decisions,
           with_situation_columns(
               {"square", "when", "rolled", "options", "best", "gain", "frequency"}, result.game),
           [&](const auto& decision) { return decision_row(result.game.rules, decision); })},
      {"decisions_are_cut", result.decisions_are_cut},
      {"key_decisions",
       sequence_of(result.key_decisions,
                   [](std::size_t index) { return static_cast<std::int64_t>(index); })},
      {"runs", table_of(result.runs, {"first", "last", "when", "choice", "least_gain", "most_gain"},
                        [](const BestStrategy::Run& run) {
                          return List{square_value(run.first),    square_value(run.last),
                                      name_of(run.when),          run.choice,
                                      gain_value(run.least_gain), gain_value(run.most_gain)};
                        })},
      {"baselines",
       table_of(result.baselines, {"label", "finish_probability", "mean", "mean_if_finished"},
                [](const BestStrategy::Baseline& row) {
                  return List{row.label, row.finish_probability, row.mean, row.mean_if_finished};
                })}};
  return about_game(result.game, result.at, std::move(fields));
}

}  // namespace ladders
