#include "ladders/front/studio/game_words.hpp"

#include "ladders/presentation/wording/changed_face.hpp"
#include "ladders/presentation/wording/player_rules.hpp"
#include "ladders/presentation/wording/special_squares.hpp"
#include "ladders/rules/settings/effect.hpp"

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
  return {{"dice", dice_phrase(game.rules.dice)},
          {"effects", std::move(effects)},
          {"dice_on", std::move(dice_on)},
          {"usual_rolls", std::move(usual_rolls)}};
}

}  // namespace ladders::studio
