#pragma once

// The badges of special squares. They are shapes, and so need no font that has them.

#include "ladders/presentation/pictures/picture.hpp"
#include "ladders/rules/settings/effect.hpp"

namespace ladders {

Color color_of(const Effect& effect);
void add_effect_icon(Picture& picture, const Effect& effect, Point centre, double radius);
/// For a square with dice of its own.
void add_dice_icon(Picture& picture, Point centre, double radius);

/// For a safe cell, and for the finish on paper.
void add_star(Picture& picture, Point centre, double radius);
/// For a guarded cell.
void add_shield(Picture& picture, Point centre, double radius);

}  // namespace ladders
