#include <algorithm>
#include <memory>

#include "ladders/base/names.hpp"
#include "ladders/game/check.hpp"
#include "ladders/game/settings.hpp"
#include "ladders/io/game_draft.hpp"
#include "ladders/output/describe.hpp"
#include "ladders/output/writers.hpp"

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

Value value_of(const Node& setting) {
  if (setting.kind == Node::Kind::list)
    return Sequence{setting.children.size(),
                    [setting](std::size_t i) { return value_of(setting.children[i]); }};
  return std::visit([](const auto& scalar) { return Value(scalar); }, setting.scalar);
}

Table jump_table(const Game& game) {
  return table_of(game.jumps, {"from", "to", "kind"}, [](Jump jump) {
    return List{jump.from, jump.to, kind_name(jump)};
  });
}

Table moves_table(const Playthrough& result) {
  return table_of(result.moves, {"turn", "roll", "from", "landed", "to", "event"},
                  [](const Playthrough::Move& move) {
                    return List{move.turn,
                                move.roll,
                                square_value(move.from),
                                square_value(move.landed),
                                square_value(move.to),
                                name_of(move.event)};
                  });
}

}  // namespace

Object describe(const Game& game) {
  Object fields{{"format", game_file_format}};
  Object rules;
  for (const Setting& setting : game_settings()) {
    const Node value = setting.written(game);
    if (value.kind == Node::Kind::null) continue;
    Object& section = setting.access.is_rule ? rules : fields;
    section.push_back({std::string(setting.option.name), value_of(value)});
  }
  fields.push_back({"ladders", jump_map(game, true)});
  fields.push_back({"snakes", jump_map(game, false)});
  fields.push_back({"rules", std::move(rules)});
  return fields;
}

Object about_game(const Game& game, std::optional<Square> at, Object fields) {
  if (at) fields.insert(fields.begin(), {"at", *at});
  fields.push_back({"game", describe(game)});
  return fields;
}

std::string Game::to_toml() const { return toml_text(describe(checked(*this))); }

template <>
Object describe(const BoardView& result) {
  return about_game(result.game, {},
                    {{"grid", sequence_of(result.grid, [](const std::vector<Square>& row) {
                        return sequence_of(row, [](Square square) {
                          return square == 0 ? Value() : Value(square);
                        });
                      })}});
}

template <>
Table main_table(const BoardView& result) {
  return jump_table(result.game);
}

template <>
Table main_table(const Playthrough& result) {
  // The CSV has no `event`, as scripts may count on its columns.
  Table table = moves_table(result);
  table.columns.pop_back();
  return table;
}

template <>
Object describe(const Playthrough& result) {
  return about_game(result.game, result.at,
                    {{"seed", result.seed},
                     {"turns", result.turns},
                     {"finished", result.finished},
                     {"stuck", result.stuck},
                     {"path", sequence_of(result.path, square_value)},
                     {"moves", moves_table(result)}});
}

template <>
Table main_table(const Sweep& result) {
  return table_of(
      result.rows, {"label", "finish_probability", "mean", "stddev", "change", "paradox"},
      [](const Sweep::Row& row) {
        return List{row.label,  row.finish_probability, row.mean, row.stddev, row.change,
                    row.paradox};
      });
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
                     {"rows", main_table(result)}});
}

template <>
Table main_table(const Design& result) {
  return jump_table(result.game);
}

template <>
Object describe(const Design& result) {
  const Object length{{"unit", "turns"}, {"mean", result.mean}, {"stddev", result.stddev}};
  return about_game(result.game, {},
                    {{"reached", result.reached},
                     {"length", length},
                     {"boards_tried", result.boards_tried},
                     {"seed", result.seed}});
}

}  // namespace ladders
