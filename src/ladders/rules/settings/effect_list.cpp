#include "ladders/rules/settings/effect_list.hpp"

#include <algorithm>
#include <unordered_map>

#include "ladders/base/words/message.hpp"
#include "ladders/rules/settings/check.hpp"
#include "ladders/rules/settings/traits.hpp"

namespace ladders {
namespace {

void check_targets(const Effect& effect, Square square, Square last) {
  for (const auto& [action, probability, option] : effect.branches) {
    if (action.verb != EffectAction::Verb::go) continue;
    if (action.amount == square)
      fail("'{}' leads to this square itself; write 'stay'", action.text());
    if (action.amount > last)
      fail("'{}' leads off the board, which ends at square {}; change it, or set `squares`",
           action.text(), last);
  }
}

}  // namespace

EffectList::EffectList(const Game& game) {
  std::unordered_map<std::string_view, std::uint32_t> kind_of_text;
  entries_.reserve(game.effects.size());
  for (const auto& entry : game.effects) {
    on_square("effects", entry.first, [&] {
      const auto [known, is_new] = kind_of_text.try_emplace(entry.second, kinds_.size());
      if (is_new) kinds_.emplace_back(entry.second);
      entries_.push_back({entry.first, known->second});
      check_targets(kinds_[known->second], entry.first, last_square(game));
    });
  }
  if (!game.rules.cards) return;
  for (const Cards::Face& face : game.rules.cards->faces()) {
    const Effect card(face.action);
    at_place(mention("cards"), [&] { check_targets(card, waiting_square, last_square(game)); });
    cards_.push_back(card.only_action());
  }
}

const Effect* EffectList::on(Square square) const {
  const auto found = std::ranges::lower_bound(entries_, square, {}, &Entry::square);
  return found != entries_.end() && found->square == square ? &effect(*found) : nullptr;
}

bool EffectList::can(EffectAction::Verb verb) const {
  return std::ranges::count(cards_, verb, &EffectAction::verb) > 0 ||
         std::ranges::any_of(kinds_, [&](const Effect& effect) { return effect.can(verb); });
}

void EffectList::check_actions(EffectAction::Verb verb,
                               const std::function<void(const EffectAction&)>& check) const {
  if (!can(verb)) return;
  for (const EffectAction& card : cards_) {
    if (card.verb == verb) at_place(mention("cards"), [&] { check(card); });
  }
  for (const Entry& entry : entries_) {
    for (const Effect::Branch& branch : effect(entry).branches) {
      if (branch.action.verb == verb)
        on_square("effects", entry.square, [&] { check(branch.action); });
    }
  }
}

bool EffectList::has_draws() const { return std::ranges::any_of(kinds_, &Effect::is_drawn); }

}  // namespace ladders
