#include "ladders/rules/settings/check_pieces.hpp"

#include <algorithm>

#include "ladders/base/values/sorting.hpp"
#include "ladders/base/words/names.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/rules/settings/check.hpp"
#include "ladders/rules/settings/effect_list.hpp"
#include "ladders/rules/settings/paths.hpp"
#include "ladders/rules/settings/rolls.hpp"
#include "ladders/rules/settings/traits.hpp"

namespace ladders {
namespace {

void check_paths(Game& game) {
  if (game.paths.empty()) return;
  require_between(message("`paths`: their number"), std::ssize(game.paths), 1, limits::players);
  if (game.squares > limits::numbered_squares)
    fail("`paths` are for boards of up to {} squares; lower `squares`, or leave them out",
         grouped(limits::numbered_squares));
  for (std::size_t path = 0; path < game.paths.size(); ++path) {
    at_place(message("`paths`: path {}", path + 1), [&] {
      const auto cells = std::ssize(cells_of_path(game.paths[path]));
      if (is_ring(game) && cells != game.squares)
        fail("it has {}, and this ring has {}; change it, or set `squares`", counted(cells, "cell"),
             counted(game.squares, "square"));
      if (cells == 0 || (cells != game.squares && cells != game.squares - 1))
        fail("it has {}, and {} squares need {} or {}; change it, or set `squares`",
             counted(cells, "cell"), game.squares, game.squares - 1, game.squares);
    });
    game.paths[path] = lowercase(with_single_spaces(game.paths[path]));
  }
}

void check_listed_squares(std::string_view key, std::vector<Square>& squares, Square last) {
  sort_uniquely(squares);
  for (const Square square : squares) {
    if (square < 1 || square >= last)
      fail("{} has square {}, and only squares 1 to {} can be so; leave it out, or set `squares`",
           mention(key), square, last - 1);
  }
}

void check_pieces_at(const Game& game) {
  for (const std::vector<Square>& squares : game.pieces_at) {
    if (std::ssize(squares) > game.rules.pieces)
      fail("`at` lists {} for one player, who has {}; list fewer, or raise `pieces`",
           counted(std::ssize(squares), "piece"), game.rules.pieces);
    for (const Square square : squares) {
      if (square != waiting_square) require_between(mention("at"), square, 0, game.squares);
      if (square == waiting_square && !pieces_wait_to_enter(game))
        fail("`at`: no piece waits in this game; give a square, or add `enter_on`");
    }
  }
}

void refuse_other_rules(const Game& game, std::string_view cause) {
  const Rules& rules = game.rules;
  const StreakPenalty penalty = rules.streak_penalty.value_or(StreakPenalty::stay);
  refuse_with(cause,
              {{!game.dice_on.empty(), mention("dice_on")},
               {!rules.dice.options().empty(), message("a choice of `dice`")},
               {rules.pick.has_value(), mention("pick")},
               {rules.optional_ladders, mention("optional_ladders")},
               {presses_luck(game), mention("bust_on")},
               {penalty != StreakPenalty::stay, message("`streak_penalty={}`", name_of(penalty))},
               {rules.occupied == Occupied::swap || rules.occupied == Occupied::back,
                message("`occupied={}`", name_of(rules.occupied))}});
  if (rules.blockades)
    refuse_with(mention("blockades"),
                {{rules.finish == Finish::bounce, message("`finish=bounce`")}});
  if (always_rolls_again(rules) && !rules.streak_limit)
    fail(
        "`roll_again` covers every value of the dice, so the turn of a player who cannot move "
        "would never end; leave a value out, or set `streak_limit`");
}

void refuse_other_effects(const Game& game, std::string_view cause) {
  using enum EffectAction::Verb;
  const EffectList effects(game);
  for (const auto& entry : effects.entries()) {
    const Effect& effect = effects.effect(entry);
    if (!effect.is_drawn() && std::ranges::any_of(std::array{go, forward, back, again},
                                                  [&](auto verb) { return effect.can(verb); }))
      continue;
    throw SquareError("effects", entry.square,
                      message("{} cannot be played with {}; use go, forward, back or again", cause,
                              effect.is_choice()  ? "a choice of actions"
                              : effect.is_drawn() ? "an effect by chance"
                                                  : in_quotes(effect.only_action().text())));
  }
}

}  // namespace

void check_pieces(Game& game) {
  Rules& rules = game.rules;
  require_between(mention("pieces"), rules.pieces, 1, limits::pieces);
  check_paths(game);
  check_listed_squares("safe", game.safe, game.squares);
  check_listed_squares("guarded", game.guarded, game.squares);
  sort_uniquely(rules.again_after);
  check_pieces_at(game);
  if (has_piece_choices(game) && !has_team_rules(game) &&
      std::ranges::count(game.strategies, Strategy::greedy) > 0)
    fail("`strategy`: greedy chooses among several pieces; use best, fastest, first or random");
  if (!has_team_rules(game)) return;
  const std::string cause = mention(setting_of_team_rules(game));
  refuse_other_rules(game, cause);
  refuse_other_effects(game, cause);
  if (game.squares > limits::team_squares ||
      game.squares * std::ssize(rolls_of(rules.dice, rules)) > limits::team_routes)
    fail("{} is for boards of up to {} squares, and {} squares times values of the dice; use fewer",
         cause, grouped(limits::team_squares), grouped(limits::team_routes));
}

}  // namespace ladders
