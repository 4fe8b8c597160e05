#pragma once

// An effect as people write it: in the short forms, or in the words that a board prints.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ladders/base/words/names.hpp"
#include "ladders/rules/settings/effect.hpp"

namespace ladders {

constexpr auto names(EffectAction::Verb /*tag*/) {
  return word_list("go", "forward", "back", "repeat", "miss", "again", "stay", "hold", "jail",
                   "next");
}

inline bool takes_a_number(EffectAction::Verb verb) {
  using enum EffectAction::Verb;
  return verb == go || verb == forward || verb == back || verb == miss || verb == jail;
}

/// One action, with its weight if it has one.
struct WrittenAction {
  EffectAction action;
  std::optional<Rational> weight;
};

/// One of an effect's options, whose actions are drawn by chance.
struct WrittenOption {
  std::string text;
  std::vector<WrittenAction> actions;
};

/// Each has at least one action. Throws `InputError`.
std::vector<WrittenOption> read_effect(std::string_view text);
/// The actions of a list of cards, in which `3` is `forward 3` and `red` is `next red`.
std::vector<WrittenAction> read_cards(std::string_view text);
/// Each weight over their sum. Throws `InputError`.
std::vector<Rational> chances_of_actions(const std::vector<WrittenAction>& actions);

}  // namespace ladders
