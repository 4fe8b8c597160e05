#pragma once

// How special squares are put into words, in the terminal, in pictures and in the report.

#include <functional>

#include "ladders/play.hpp"
#include "ladders/rules/board/marks.hpp"
#include "ladders/rules/settings/effect_list.hpp"

namespace ladders {

/// A square's caption, safe to print; empty if it has none.
std::string caption_of(const Game& game, Square square);

/// `Go back 3`, or `By chance: go forward 2 (3/4) or go back 2 (1/4)`.
std::string effect_phrase(const Game& game, const Effect& effect);
/// What its effect and its dice mean for a player, as sentences; empty if it has neither.
std::string square_rules(const Game& game, const EffectList& effects, Square square);
/// The same, with `of_dice(dice)` for the sentence on dice that are unlike the usual ones.
std::string square_rules(const Game& game, const EffectList& effects, Square square,
                         const std::function<std::string(const Dice&)>& of_dice);
/// A few characters for a cell of a grid: `→12`, `+2`, `miss 1`.
std::string effect_mark(const Effect& effect);
/// `12 (Quicksand!): back 3`.
std::string effect_name(const Game& game, Square square);

/// `lands on the goose at 9, flies on to 13`. `chosen` is the option that was taken there, if any.
std::string detour_phrase(const Game& game, const Playthrough::Detour& detour,
                          std::string_view chosen);

}  // namespace ladders
