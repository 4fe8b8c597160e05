#include "ladders/front/studio/game_words.hpp"

#include "ladders/base/work/limits.hpp"
#include "ladders/presentation/wording/changed_face.hpp"
#include "ladders/presentation/wording/player_rules.hpp"
#include "ladders/presentation/wording/special_squares.hpp"
#include "ladders/rules/settings/effect.hpp"
#include "ladders/rules/settings/paths.hpp"

namespace ladders::studio {

Object words_for(const Game& game) {
  Object effects;
  for (const auto& [square, text] : game.effects)
    effects.push_back({std::to_string(square), effect_phrase(game, Effect(text))});
  Object dice_on;
  Object usual_rolls;
  const EffectList no_effects{Game()};
  for (const auto& [square, dice] : game.dice_on) {
    dice_on.push_back({std::to_string(square), square_rules_for_players(game, no_effects, square)});
    if (!changed_face_phrase(game, square)) continue;
    Object rolls;
    for (const Dice::Face& face : dice.faces()) {
      if (game.rules.dice.can_show(face.value)) continue;
      if (const auto usual = usual_roll(game, square, face.value))
        rolls.push_back({std::to_string(face.value), *usual});
    }
    usual_rolls.push_back({std::to_string(square), std::move(rolls)});
  }
  List paths;
  for (std::size_t players = 1; players <= limits::studio_players; ++players) {
    List by_seat;
    for (std::size_t seat = 0; seat < players; ++seat)
      by_seat.emplace_back(path_of_seat(game, seat, players) + 1);
    paths.emplace_back(std::move(by_seat));
  }
  return {{"paths", std::move(paths)},
          {"dice", dice_phrase(game.rules.dice)},
          {"effects", std::move(effects)},
          {"dice_on", std::move(dice_on)},
          {"usual_rolls", std::move(usual_rolls)}};
}

}  // namespace ladders::studio
