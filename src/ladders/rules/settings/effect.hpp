#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ladders/game.hpp"

namespace ladders {

/// One thing that a special square can do to a piece.
struct EffectAction {
  enum class Verb { go, forward, back, repeat, miss, again, stay, hold, jail, next };

  Verb verb = Verb::stay;
  /// The square of `go` and `jail`, the squares of `forward` and `back`, the turns of `miss`, or
  /// which of the squares ahead `next` leads to, from 1.
  int amount = 0;
  /// Of `next`.
  std::string group;

  /// As it is written: `back 3`.
  std::string text() const;
  bool operator==(const EffectAction&) const = default;
};

/// What a special square does: one action, or one of several that is chosen, drawn by chance, or
/// both.
struct Effect {
  struct Branch {
    EffectAction action;
    /// Above 0. Those of one option sum to 1.
    Rational probability;
    /// An index into `options`.
    std::size_t option = 0;
  };

  /// Reads `back 3`, `forward 2:3, back 2:1` or `go 40 or stay`, or the words that a board prints
  /// for them. Throws `InputError`.
  explicit Effect(std::string_view text);

  bool is_choice() const { return options.size() > 1; }
  /// Whether its action takes a step of its own, to be chosen or drawn.
  bool is_drawn() const { return branches.size() > 1; }
  /// The action of an effect that is not drawn.
  const EffectAction& only_action() const { return branches.front().action; }
  bool can(EffectAction::Verb verb) const;

  /// Of all options, in order.
  std::vector<Branch> branches;
  /// The text of each. There is just one if the player has no choice.
  std::vector<std::string> options;
};

}  // namespace ladders
