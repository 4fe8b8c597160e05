#pragma once

#include <functional>

#include "ladders/rules/settings/effect.hpp"

namespace ladders {

/// A game's effects, read from their text, in square order, and the actions of its cards. Effects
/// with the same text are read once.
class EffectList {
 public:
  struct Entry {
    Square square;
    /// An index into `kinds`.
    std::uint32_t kind;
  };

  /// Throws `SquareError` if a text is no effect, or a `go` leads nowhere.
  explicit EffectList(const Game& game);

  const std::vector<Entry>& entries() const { return entries_; }
  const std::vector<Effect>& kinds() const { return kinds_; }
  const Effect& effect(const Entry& entry) const { return kinds_[entry.kind]; }
  /// Null if the square has none.
  const Effect* on(Square square) const;
  /// By index in `Cards::faces`.
  const std::vector<EffectAction>& cards() const { return cards_; }
  /// Whether any effect or card has such an action.
  bool can(EffectAction::Verb verb) const;
  /// Calls `check` with each such action, and blames its errors on the square or the cards.
  void check_actions(EffectAction::Verb verb,
                     const std::function<void(const EffectAction&)>& check) const;
  /// Whether any is drawn by chance, or chosen.
  bool has_draws() const;

 private:
  std::vector<Entry> entries_;
  std::vector<Effect> kinds_;
  std::vector<EffectAction> cards_;
};

}  // namespace ladders
