#include <algorithm>
#include <cmath>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/base/words/names.hpp"
#include "ladders/distribution.hpp"
#include "ladders/presentation/data/describe.hpp"
#include "ladders/race.hpp"
#include "ladders/simulation.hpp"

namespace ladders {
namespace {

Value turns_or_infinity(const TurnCount& turns) { return turns ? Value(*turns) : Value(infinity); }

Mapping by_share(const std::vector<Quantile>& quantiles) {
  return mapping_of(quantiles, [](const Quantile& quantile) {
    return Field{fmt::to_string(quantile.share), turns_or_infinity(quantile.turns)};
  });
}

Object length_fields(const Analysis& result) {
  Object fields{{"unit", "turns"}};
  if (const auto& moments = result.moments) {
    append(fields, {{"mean", moments->mean},
                    {"variance", moments->variance},
                    {"stddev", moments->stddev},
                    {"mean_if_finished", moments->mean_if_finished},
                    {"mean_rolls", moments->mean_rolls},
                    {"error_bound", moments->error_bound}});
  }
  if (const auto& shape = result.shape) {
    append(fields, {{"min", shape->min},
                    {"max", shape->max},
                    {"mode", shape->mode},
                    {"median", turns_or_infinity(shape->median)},
                    {"quantiles", by_share(shape->quantiles)}});
  }
  return fields;
}

Table jumps_table(const std::vector<JumpFigures>& jumps) {
  Table table =
      table_of(jumps, {"from", "to", "kind", "uses", "probability"}, [](const JumpFigures& row) {
        return List{row.jump.from, row.jump.to, kind_name(row.jump), row.uses, row.probability};
      });
  if (!jumps.empty() && !jumps.front().probability) table.columns.pop_back();
  return table;
}

Table effects_table(const std::vector<EffectFigures>& effects) {
  Table table =
      table_of(effects, {"square", "effect", "uses", "probability"}, [](const EffectFigures& row) {
        return List{row.square, row.effect, row.uses, row.probability};
      });
  if (!effects.empty() && !effects.front().probability) table.columns.pop_back();
  return table;
}

/// What an analysis shares with the `exact` part of a simulation.
Object exact_fields(const Analysis& result) {
  Object fields{{"finish_probability", result.finish_probability}};
  if (!result.trap_squares.empty())
    fields.push_back({"trap_squares", sequence_of(result.trap_squares, square_value)});
  if (result.moments || result.shape) fields.push_back({"length", length_fields(result)});
  if (const auto& shortest = result.shortest_game) {
    const Object game{{"rolls", rolls_value(result.game.rules, shortest->rolls)},
                      {"path", sequence_of(shortest->path, square_value)}};
    fields.push_back({"shortest_game", shortest->path.empty() ? Value() : Value(game)});
  }
  if (result.jumps) fields.push_back({"jumps", jumps_table(*result.jumps)});
  if (result.jumps) fields.push_back({"effects", effects_table(result.effects)});
  if (result.squares) fields.push_back({"squares", squares_table(*result.squares)});
  fields.push_back({"error_bound", result.error_bound});
  if (result.moments)
    fields.push_back({"variance_error_bound", result.moments->variance_error_bound});
  return fields;
}

Object capped_fields(const Simulation& result, const Simulation::Capped& capped) {
  return {{"max_turns", result.max_turns},
          {"finish_probability", capped.finish_probability},
          {"length", Object{{"unit", "turns"},
                            {"mean", capped.mean},
                            {"stddev", capped.stddev},
                            {"min", capped.min},
                            {"max", capped.max},
                            {"mode", capped.mode},
                            {"median", capped.median}}},
          {"jumps", jumps_table(capped.jumps)},
          {"effects", effects_table(capped.effects)}};
}

/// Adds columns that are the same in every row, and a row for them if there is none.
Table with_constant_columns(Table table, const Object& constants) {
  if (constants.empty()) return table;
  Table wider{table.columns, std::max<std::size_t>(table.size, 1),
              [table, constants](std::size_t i) {
                List row = i < table.size ? table.row(i) : List();
                row.resize(table.columns.size());
                for (const Field& field : constants) row.push_back(field.value);
                return row;
              }};
  for (const Field& field : constants) wider.columns.push_back(field.key);
  return wider;
}

Object race_length(std::string unit, const Race::Length& length, const Interval* ci95) {
  Object fields{{"unit", std::move(unit)},
                {"mean", length.mean},
                {"stddev", length.stddev},
                {"mean_if_finished", length.mean_if_finished}};
  if (length.median) fields.push_back({"median", turns_or_infinity(*length.median)});
  fields.push_back({"quantiles", by_share(length.quantiles)});
  if (ci95 != nullptr) fields.push_back({"mean_ci95", interval(*ci95)});
  return fields;
}

}  // namespace

Table jumps_and_effects_table(const Analysis& result) {
  Table table = jumps_table(*result.jumps);
  table.row = [&result, jump_row = table.row, jumps = table.size](std::size_t i) {
    if (i < jumps) return jump_row(i);
    const EffectFigures& row = result.effects[i - jumps];
    return List{row.square, Value(), row.effect, row.uses, row.probability};
  };
  table.size += result.effects.size();
  return table;
}

Table squares_table(const std::vector<SquareFigures>& squares) {
  return table_of(squares, {"square", "state", "visits", "remaining", "probability"},
                  [](const SquareFigures& row) {
                    return List{square_value(row.square), row.state, row.visits, row.remaining,
                                row.probability};
                  });
}

Object figure_columns(const Analysis& result) {
  Object columns{{"finish_probability", result.finish_probability}};
  for (Field& field : length_fields(result)) {
    const auto* quantiles = std::get_if<Mapping>(&field.value.data);
    if (quantiles == nullptr) {
      columns.push_back(std::move(field));
      continue;
    }
    for (std::size_t i = 0; i < quantiles->size; ++i)
      columns.push_back({"quantile_" + quantiles->entry(i).key, quantiles->entry(i).value});
  }
  return columns;
}

Table shortest_table(const Rules& rules, const ShortestGame& game) {
  return {{"roll", "from", "to"}, game.rolls.size(), [&](std::size_t i) {
            return List{roll_value(rules, game.rolls[i]), square_value(game.path[i]),
                        square_value(game.path[i + 1])};
          }};
}

template <>
Object describe(const Analysis& result) {
  if (result.long_run) return about_game(result.game, result.at, ring_fields(result));
  Object fields = exact_fields(result);
  fields.insert(fields.begin(), {{"state_count", result.state_count},
                                 {"skipped", sequence_of(result.skipped, name_of<Part>)}});
  return about_game(result.game, result.at, std::move(fields));
}

template <>
Table main_table(const Analysis& result) {
  if (result.long_run) return long_run_table(*result.long_run);
  const bool has_figures = result.moments || result.shape;
  if (result.shortest_game && !has_figures && !result.jumps && !result.squares)
    return shortest_table(result.game.rules, *result.shortest_game);
  Table table = result.squares ? squares_table(*result.squares)
                : result.jumps ? jumps_and_effects_table(result)
                               : Table();
  // With every part there, none was singled out, and the main table is the answer.
  const auto was_skipped = [&](Part part) { return std::ranges::count(result.skipped, part) > 0; };
  const bool has_every_part = result.moments && result.shortest_game && result.squares &&
                              (result.shape || was_skipped(Part::shape)) &&
                              (result.jumps || was_skipped(Part::jumps));
  if (has_every_part) return table;
  Object columns = has_figures || table.columns.empty() ? figure_columns(result) : Object();
  if (const auto& shortest = result.shortest_game) {
    columns.push_back({"shortest_rolls", rolls_value(result.game.rules, shortest->rolls)});
    columns.push_back({"shortest_path", sequence_of(shortest->path, square_value)});
  }
  return with_constant_columns(std::move(table), columns);
}

template <>
Table main_table(const Simulation& result) {
  if (result.long_run) return ring_table(result);
  return table_of(result.histogram, {"turns", "games", "cumulative", "at_least"},
                  [](const Simulation::Bin& bin) {
                    return List{bin.turns, bin.games, bin.cumulative, bin.at_least};
                  });
}

template <>
Object describe(const Simulation& result) {
  if (result.long_run) return about_game(result.game, result.at, ring_fields(result));
  const auto& length = result.length;
  Object fields{
      {"seed", result.seed},
      {"games", result.games},
      {"finished", result.finished},
      {"capped", result.capped},
      {"stuck", result.stuck},
      {"length", Object{{"unit", "turns"},
                        {"mean", length.mean},
                        {"stddev", length.stddev},
                        {"mean_ci95", interval(length.mean_ci95)},
                        {"min", length.min},
                        {"max", length.max},
                        {"mode", length.mode},
                        {"median", length.median}}},
      {"histogram", main_table(result)},
      {"jumps", table_of(result.jumps, {"from", "to", "kind", "count"},
                         [](const Simulation::JumpCount& row) {
                           return List{row.jump.from, row.jump.to, kind_name(row.jump), row.count};
                         })},
      {"effects", table_of(result.effects, {"square", "effect", "count"},
                           [](const Simulation::EffectCount& row) {
                             return List{row.square, row.effect, row.count};
                           })}};
  if (result.exact) fields.push_back({"exact", exact_fields(*result.exact)});
  if (result.exact_capped)
    fields.push_back({"exact_capped", capped_fields(result, *result.exact_capped)});
  return about_game(result.game, result.at, std::move(fields));
}

template <>
Table main_table(const Distribution& result) {
  return table_of(result.rows, {"turn", "probability", "cumulative", "at_least"},
                  [](const Distribution::Row& row) {
                    return List{row.turn, row.probability, row.cumulative, row.at_least};
                  });
}

template <>
Object describe(const Distribution& result) {
  return about_game(result.game, result.at, {{"rows", main_table(result)}});
}

template <>
Table main_table(const Race& result) {
  return table_of_objects(result.win.size(), [&result](std::size_t seat) {
    Object row{{"seat", seat + 1}, {"win", result.win[seat]}};
    if (const auto& sample = result.sample)
      append(row, {{"ci95_low", sample->win_ci95[seat].low},
                   {"ci95_high", sample->win_ci95[seat].high}});
    return row;
  });
}

template <>
Object describe(const Race& result) {
  const auto& sample = result.sample ? result.sample : result.length_sample;
  Object rounds = race_length("rounds", result.rounds, sample ? &sample->rounds_ci95 : nullptr);
  rounds.push_back(
      {"distribution", table_of(result.distribution, {"round", "probability", "cumulative"},
                                [](const Race::Round& row) {
                                  return List{row.round, row.probability, row.cumulative};
                                })});
  if (result.distribution_is_cut) rounds.push_back({"distribution_is_cut", true});
  Object fields{{"players", result.players},
                {"win", sequence_of(result.win)},
                {"finish_probability", result.finish_probability},
                {"error_bound", result.error_bound},
                {"rounds", rounds},
                {"total_turns", race_length("turns", result.total_turns,
                                            sample ? &sample->total_turns_ci95 : nullptr)},
                {"total_rolls", Object{{"mean", result.mean_total_rolls}}}};
  if (result.turn_seconds)
    fields.push_back(
        {"minutes", minutes_for(result.total_turns.mean_if_finished, result.turn_seconds)});
  if (const auto& leads = result.leads)
    append(fields, {{"lead_changes", leads->changes}, {"comebacks", leads->comebacks}});
  if (!result.at.empty())
    fields.insert(fields.begin() + 1, {"at", sequence_of(result.at, square_value)});
  if (sample) {
    Object played{{"seed", sample->seed},
                  {"games", sample->games},
                  {"capped", sample->capped},
                  {"stuck", sample->stuck}};
    if (result.sample) {
      played.push_back({"win_ci95", sequence_of(sample->win_ci95, interval)});
      fields.insert(fields.begin() + 1, played.begin(), played.end());
    } else {
      fields.push_back({"length_sample", std::move(played)});
    }
  }
  return about_game(result.game, {}, std::move(fields), result.plays_for);
}

}  // namespace ladders
