#include <algorithm>
#include <memory>

#include "ladders/base/names.hpp"
#include "ladders/game/check.hpp"
#include "ladders/game/grid.hpp"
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

Object describe_rules(const Rules& rules) {
  Object fields{{"dice", rules.dice.text()}, {"finish", name_of(rules.finish)}};
  if (rules.chain_jumps) fields.push_back({"chain_jumps", *rules.chain_jumps});
  if (!rules.roll_again.empty()) fields.push_back({"roll_again", sequence_of(rules.roll_again)});
  if (rules.streak_limit) {
    fields.push_back({"streak_limit", *rules.streak_limit});
    fields.push_back(
        {"streak_penalty", name_of(rules.streak_penalty.value_or(StreakPenalty::stay))});
  }
  if (!rules.enter_on.empty()) fields.push_back({"enter_on", sequence_of(rules.enter_on)});
  if (rules.enter_moves) fields.push_back({"enter_moves", true});
  if (rules.bump) fields.push_back({"bump", true});
  return fields;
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
  return {{"format", game_file_format},      {"name", game.name},
          {"squares", game.squares},         {"start", game.start},
          {"columns", Grid(game).columns},   {"ladders", jump_map(game, true)},
          {"snakes", jump_map(game, false)}, {"rules", describe_rules(game.rules)}};
}

Object about_game(const Game& game, std::optional<Square> at, Object fields) {
  if (at) fields.insert(fields.begin(), {"at", *at});
  fields.push_back({"game", describe(game)});
  return fields;
}

std::string Game::to_toml() const { return toml_text(describe(checked(*this))); }

Object describe(const BoardView& result) {
  return about_game(result.game, {},
                    {{"grid", sequence_of(result.grid, [](const std::vector<Square>& row) {
                        return sequence_of(row, [](Square square) {
                          return square == 0 ? Value() : Value(square);
                        });
                      })}});
}

Table main_table(const BoardView& result) { return jump_table(result.game); }

Table main_table(const Playthrough& result) {
  // The CSV has no `event`, as scripts may count on its columns.
  Table table = moves_table(result);
  table.columns.pop_back();
  return table;
}

Object describe(const Playthrough& result) {
  return about_game(result.game, result.at,
                    {{"seed", result.seed},
                     {"turns", result.turns},
                     {"finished", result.finished},
                     {"stuck", result.stuck},
                     {"path", sequence_of(result.path, square_value)},
                     {"moves", moves_table(result)}});
}

Table main_table(const Sweep& result) {
  return table_of(
      result.rows, {"label", "finish_probability", "mean", "stddev", "change", "paradox"},
      [](const Sweep::Row& row) {
        return List{row.label,  row.finish_probability, row.mean, row.stddev, row.change,
                    row.paradox};
      });
}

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

Table main_table(const Design& result) { return jump_table(result.game); }

Object describe(const Design& result) {
  const Object length{{"unit", "turns"}, {"mean", result.mean}, {"stddev", result.stddev}};
  return about_game(result.game, {},
                    {{"reached", result.reached},
                     {"length", length},
                     {"boards_tried", result.boards_tried},
                     {"seed", result.seed}});
}

}  // namespace ladders
