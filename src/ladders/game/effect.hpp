#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ladders/game.hpp"

namespace ladders {

/// One thing that a special square can do to a piece.
struct EffectAction {
  enum class Verb { go, forward, back, repeat, miss, again, stay, hold };

  Verb verb = Verb::stay;
  /// The square of `go`, the squares of `forward` and `back`, or the turns of `miss`.
  int amount = 0;

  /// As it is written: `back 3`.
  std::string text() const;
  bool operator==(const EffectAction&) const = default;
};

/// What a special square does: one action, or one drawn by chance from several.
struct Effect {
  struct Branch {
    EffectAction action;
    /// Above 0.
    Rational probability;
  };

  /// Reads `back 3` or `forward 2:3, back 2:1`. Throws `InputError`.
  explicit Effect(std::string_view text);

  bool is_drawn() const { return branches.size() > 1; }
  /// The action of an effect that is not drawn.
  const EffectAction& only_action() const { return branches.front().action; }
  bool can(EffectAction::Verb verb) const;

  std::vector<Branch> branches;
};

}  // namespace ladders
