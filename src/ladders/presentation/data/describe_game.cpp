#include <algorithm>
#include <memory>

#include "ladders/base/words/names.hpp"
#include "ladders/design.hpp"
#include "ladders/presentation/data/describe.hpp"
#include "ladders/presentation/data/writers.hpp"
#include "ladders/rules/board/board.hpp"
#include "ladders/rules/race/meeting.hpp"
#include "ladders/rules/settings/check.hpp"
#include "ladders/rules/settings/settings.hpp"
#include "ladders/show.hpp"
#include "ladders/sweep.hpp"

namespace ladders {
namespace {

Mapping jump_map(const Game& game, bool ladders) {
  auto jumps = std::make_shared<std::vector<Jump>>();
  std::ranges::copy_if(game.jumps, std::back_inserter(*jumps),
                       [&](Jump jump) { return jump.is_ladder() == ladders; });
  return {jumps->size(), [jumps](std::size_t i) {
            return Field{std::to_string((*jumps)[i].from), (*jumps)[i].to};
          }};
}

Value value_of(Node node) {
  if (node.kind == Node::Kind::scalar)
    return std::visit([](const auto& scalar) { return Value(scalar); }, node.scalar);
  const auto items = std::make_shared<const std::vector<Node>>(std::move(node.children));
  if (node.kind == Node::Kind::list)
    return Sequence{items->size(), [items](std::size_t i) { return value_of((*items)[i]); }};
  return Mapping{items->size(), [items](std::size_t i) {
                   return Field{(*items)[i].key, value_of((*items)[i])};
                 }};
}

/// The jumps, and then each effect with its text as the kind.
Table jump_table(const Game& game) {
  const auto effects = std::make_shared<std::vector<std::pair<Square, std::string>>>(
      game.effects.begin(), game.effects.end());
  return {
      {"from", "to", "kind"}, game.jumps.size() + effects->size(), [&game, effects](std::size_t i) {
        if (i < game.jumps.size())
          return List{game.jumps[i].from, game.jumps[i].to, kind_name(game.jumps[i])};
        const auto& [square, effect] = (*effects)[i - game.jumps.size()];
        return List{square, Value(), effect};
      }};
}

/// By seat, a list of squares or, if each player has one piece, just its square.
Value pieces_value(const Game& game, const std::vector<std::vector<Square>>& pieces) {
  return sequence_of(pieces, [&game](const std::vector<Square>& squares) {
    return has_several_pieces(game) || squares.empty() ? Value(sequence_of(squares, square_value))
                                                       : square_value(squares.front());
  });
}

Object describe_incident(const Rules& /*rules*/, const Playthrough::Detour& detour) {
  return {{"square", detour.from}, {"action", detour.action}, {"to", detour.to}};
}

Object describe_incident(const Rules& rules, const Playthrough::Choice& choice) {
  return {{"square", square_value(choice.square)},
          {"when", name_of(choice.when)},
          {"rolled", rolled_value(rules, choice.rolled)},
          {"option", choice.option}};
}

Object describe_incident(const Rules& /*rules*/, const Playthrough::Encounter& encounter) {
  return {{"square", encounter.square},
          {"seats", sequence_of(encounter.seats, [](int seat) { return seat + 1; })},
          {"to", square_value(encounter.to)}};
}

template <class Kind>
List incidents_of(const Rules& rules, const Playthrough::Move& move) {
  List described;
  for (const auto& incident : move.incidents) {
    if (const auto* found = std::get_if<Kind>(&incident))
      described.emplace_back(describe_incident(rules, *found));
  }
  return described;
}

Value meeting_of(const Rules& rules, const Playthrough::Move& move) {
  const List encounters = incidents_of<Playthrough::Encounter>(rules, move);
  return encounters.empty() ? Value() : encounters.front();
}

Table moves_table(const Playthrough& result) {
  const auto row_of = move_describer(result.game, result.pieces.size() > 1);
  Table table{.size = result.moves.size(), .row = [&result, row_of](std::size_t i) {
                List row;
                for (Field& field : row_of(result.moves[i])) row.push_back(std::move(field.value));
                return row;
              }};
  for (Field& field : row_of({})) table.columns.push_back(std::move(field.key));
  return table;
}

}  // namespace

MoveDescriber move_describer(const Game& game, bool is_race) {
  return [&rules = game.rules, is_race,
          has_effects = !game.effects.empty() || game.rules.optional_ladders,
          may_choose = has_choices(game)](const Playthrough::Move& move) {
    Object fields{{"turn", move.turn},
                  {"roll", roll_value(rules, move.roll)},
                  {"from", square_value(move.from)},
                  {"landed", square_value(move.landed)},
                  {"to", square_value(move.to)},
                  {"event", name_of(move.event)}};
    if (is_race) fields.insert(fields.begin() + 1, {"seat", move.seat + 1});
    if (has_effects) fields.push_back({"effects", incidents_of<Playthrough::Detour>(rules, move)});
    if (may_choose) fields.push_back({"choices", incidents_of<Playthrough::Choice>(rules, move)});
    if (is_race) fields.push_back({"meeting", meeting_of(rules, move)});
    if (tells_doubles(rules)) fields.push_back({"doubles", move.is_doubles});
    return fields;
  };
}

Object describe(const Game& game) {
  Object fields{{"format", game_file_format}};
  Object by_square;
  Object rules;
  for (const Setting& setting : game_settings()) {
    Node value = setting.written(game);
    if (value.kind == Node::Kind::null) continue;
    Object& section = setting.is_rule ? rules : value.kind == Node::Kind::map ? by_square : fields;
    section.push_back({std::string(setting.option.name), value_of(std::move(value))});
  }
  fields.push_back({"ladders", jump_map(game, true)});
  fields.push_back({"snakes", jump_map(game, false)});
  append(fields, std::move(by_square));
  fields.push_back({"rules", std::move(rules)});
  return fields;
}

Object about_game(const Game& game, std::optional<Square> at, Object fields, const SeatAims& aims) {
  if (at) fields.insert(fields.begin(), {"at", square_value(*at)});
  if (!game.pieces_at.empty())
    fields.insert(fields.begin(), {"at", pieces_value(game, game.pieces_at)});
  if (has_choices(game)) {
    List names;
    for (const Strategy strategy : game.strategies) names.emplace_back(name_of(strategy));
    fields.push_back(
        {"strategy", names.size() > 1 ? Value(std::move(names)) : name_of(strategy_of(game, 0))});
  }
  List aimed;
  for (const auto aim : aims) aimed.push_back(aim ? Value(name_of(*aim)) : Value());
  if (!aims.empty()) fields.push_back({"plays_for", std::move(aimed)});
  fields.push_back({"game", describe(game)});
  return fields;
}

std::string Game::to_toml() const {
  return toml_text(
      describe(effects.empty() && dice_on.empty() && !rules.cards && !has_choices(*this)
                   ? checked(*this)
                   : Board(*this).game()));
}

template <>
Object describe(const BoardView& result) {
  const auto describe_row = [first = first_square(result.game)](const std::vector<Square>& row) {
    return sequence_of(row,
                       [first](Square square) { return square < first ? Value() : Value(square); });
  };
  return {{"grid", sequence_of(result.grid, describe_row)}, {"game", describe(result.game)}};
}

template <>
Table main_table(const BoardView& result) {
  return jump_table(result.game);
}

template <>
Table main_table(const Playthrough& result) {
  return moves_table(result);
}

template <>
Object describe(const Playthrough& result) {
  Object fields{{"seed", result.seed},
                {"turns", result.turns},
                {"finished", result.finished},
                {"stuck", result.stuck},
                {"path", sequence_of(result.path, square_value)},
                {"moves", moves_table(result)}};
  if (const auto players = static_cast<int>(result.pieces.size()); players > 1) {
    fields.insert(
        fields.begin() + 1,
        {{"players", players},
         {"winner", result.winner ? Value(*result.winner + 1) : Value()},
         {"pieces", result.pieces_at.empty() ? sequence_of(result.pieces, square_value)
                                             : pieces_value(result.game, result.pieces_at)},
         {"rounds", round_of_turn(result.turns, players)}});
  }
  if (result.pieces_at.size() == 1)
    fields.push_back({"pieces", pieces_value(result.game, result.pieces_at)});
  return about_game(result.game, result.at, std::move(fields), result.plays_for);
}

template <>
Table main_table(const Sweep& result) {
  Table table =
      table_of(result.rows, {"label", "finish_probability", "mean", "stddev", "change", "paradox"},
               [&result](const Sweep::Row& row) {
                 List cells{row.label,  row.finish_probability, row.mean, row.stddev, row.change,
                            row.paradox};
                 if (const auto& race = row.race)
                   append(cells, {race->rounds, race->first_wins, race->last_wins, race->games});
                 if (result.turn_seconds)
                   cells.emplace_back(minutes_for(row.mean, result.turn_seconds));
                 return cells;
               });
  if (result.vary == Vary::players)
    append(table.columns, {"rounds", "first_wins", "last_wins", "games"});
  if (result.turn_seconds) table.columns.emplace_back("minutes");
  return table;
}

template <>
Object describe(const Sweep& result) {
  const Object baseline{{"finish_probability", result.baseline.finish_probability},
                        {"mean", result.baseline.mean},
                        {"stddev", result.baseline.stddev}};
  return about_game(result.game, {},
                    {{"vary", name_of(result.vary)},
                     {"unit", "turns"},
                     {"baseline", baseline},
                     {"rows", main_table(result)}},
                    result.plays_for);
}

template <>
Table main_table(const Design& result) {
  return jump_table(result.game);
}

template <>
Object describe(const Design& result) {
  const DesignOptions& request = result.request;
  Object length{{"unit", "turns"}, {"mean", result.mean}, {"stddev", result.stddev}};
  if (result.sample) length.push_back({"mean_ci95", interval(result.sample->mean_ci95)});
  Object keys{{"reached", result.reached},
              {"length", length},
              {"boards_tried", result.boards_tried},
              {"seed", result.seed},
              {"layout", Object{{"tidy", result.is_tidy}, {"crossings", result.crossings}}},
              {"players", request.players.value_or(1)},
              {"minutes", result.minutes()},
              {"tolerance", *request.tolerance}};
  keys.push_back({"playing_times", table_of(result.playing_times, {"players", "minutes"},
                                            [](const Design::PlayingTime& time) {
                                              return List{time.players, time.minutes};
                                            })});
  if (result.squares_that_would_do)
    keys.push_back({"squares_that_would_do", *result.squares_that_would_do});
  if (request.quantile)
    keys.push_back({"quantile", Object{{"share", request.quantile->share},
                                       {"turns", request.quantile->turns},
                                       {"probability", result.share_over.value_or(undefined)}}});
  if (result.sample) keys.push_back({"games", result.sample->games});
  return about_game(result.game, {}, std::move(keys), result.plays_for);
}

}  // namespace ladders
