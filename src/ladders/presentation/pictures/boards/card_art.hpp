#pragma once

#include "ladders/presentation/pictures/picture.hpp"
#include "ladders/rules/settings/effect.hpp"

namespace ladders {

/// The face of a card, which a child who cannot read is to understand if it is of a colour.
void add_card(Picture& picture, const Box& box, const Game& game, const EffectAction& action);
/// A disc with a sector for each value, as large as its chance.
void add_spinner(Picture& picture, Point centre, double radius, const Dice& dice);

}  // namespace ladders
