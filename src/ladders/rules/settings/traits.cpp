#include "ladders/rules/settings/traits.hpp"

#include <algorithm>

#include "ladders/base/words/message.hpp"
#include "ladders/rules/settings/effect_list.hpp"
#include "ladders/rules/settings/weights.hpp"

namespace ladders {

bool has_bonus_rolls(const Game& game) {
  return !game.rules.roll_again.empty() || !game.rules.again_after.empty() ||
         EffectList(game).can(EffectAction::Verb::again);
}

bool has_missed_turns(const Game& game) { return EffectList(game).can(EffectAction::Verb::miss); }

void require_finish(const Game& game, std::string_view subject) {
  if (is_ring(game))
    fail(
        "{} is about how a game ends, and nobody finishes a ring; ask where the piece spends its "
        "time with analyze, where it is after some turns with position, or how fast the start is "
        "forgotten with spectrum",
        subject);
}

bool has_jail(const Game& game) {
  return game.rules.streak_penalty == StreakPenalty::jail ||
         EffectList(game).can(EffectAction::Verb::jail);
}

std::string_view setting_of_team_rules(const Game& game) {
  if (has_several_pieces(game)) return "pieces";
  if (game.paths.size() > 1) return "paths";
  if (!game.safe.empty()) return "safe";
  if (!game.guarded.empty()) return "guarded";
  return game.rules.again_after.empty() ? "" : "again_after";
}

bool has_piece_choices(const Game& game) {
  const auto has_options = [](const auto& entry) { return !entry.second.options().empty(); };
  const auto offers_choice = [](const auto& entry) {
    return split_options(entry.second).size() > 1;
  };
  return game.rules.pick > 1 || game.rules.optional_ladders || presses_luck(game) ||
         !game.rules.dice.options().empty() || std::ranges::any_of(game.dice_on, has_options) ||
         std::ranges::any_of(game.effects, offers_choice);
}

SeatAims aims_of_seats(const Game& game, std::size_t players, PlaysFor aim) {
  SeatAims aims(has_choices(game) ? players : 0);
  for (std::size_t seat = 0; seat < aims.size(); ++seat) {
    if (strategy_of(game, seat) == Strategy::best) aims[seat] = aim;
  }
  return aims;
}

std::vector<std::size_t> seat_of_each_strategy(const Game& game) {
  std::vector<std::size_t> seats{0};
  const auto& listed = game.strategies;
  for (std::size_t seat = 1; seat < listed.size(); ++seat) {
    if (&*std::ranges::find(listed, listed[seat]) == &listed[seat]) seats.push_back(seat);
  }
  if (seats.size() > 1 && !has_choices(game)) seats.resize(1);
  return seats;
}

}  // namespace ladders
