#include "ladders/rules/settings/cards.hpp"

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/base/values/node_values.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/rules/settings/check.hpp"
#include "ladders/rules/settings/effect_words.hpp"
#include "ladders/rules/settings/traits.hpp"

namespace ladders {

Cards::Cards(std::string_view text) {
  if (std::ssize(text) > limits::cards_bytes)
    fail("the cards are over {} bytes long; give each kind once, with its number, as in 'red:8'",
         grouped(limits::cards_bytes));
  text_ = lowercase(with_single_spaces(text));
  const std::vector<WrittenAction> written = read_cards(text_);
  const std::vector<Rational> chances = chances_of_actions(written);
  for (std::size_t i = 0; i < written.size(); ++i) {
    const EffectAction& action = written[i].action;
    if (action.verb == EffectAction::Verb::repeat || action.verb == EffectAction::Verb::hold)
      fail("'{}' can be the effect of a square, but not a card", action.text());
    if (is_zero(chances[i])) continue;
    auto face = std::ranges::find(faces_, action.text(), &Face::action);
    if (face == faces_.end()) face = faces_.insert(face, {action.text(), 0});
    face->probability += chances[i];
  }
}

std::string cards_text_in(const Node& node) { return joined_text_in(node, ", "); }

void check_cards(const Game& game) {
  const Rules& rules = game.rules;
  if (!rules.cards) return;
  refuse_with(mention("cards"), {{rules.dice.text() != Dice().text(), mention("dice")},
                                 {!game.dice_on.empty(), mention("dice_on")},
                                 {!rules.roll_again.empty(), mention("roll_again")},
                                 {!rules.enter_on.empty(), mention("enter_on")},
                                 {presses_luck(game), mention("bust_on")},
                                 {has_team_rules(game), mention(setting_of_team_rules(game))}});
}

std::vector<int> rolls_or_cards(const Rules& rules, std::string_view option, std::vector<int> rolls,
                                std::string_view drawn) {
  if (rules.cards && !rolls.empty())
    fail("{}: this game has cards, and no dice; name them, as in `drawn={}`", mention(option),
         rules.cards->faces().front().action);
  if (drawn.empty()) return rolls;
  if (!rules.cards)
    fail("`drawn` is for a game with `cards`; give the dice as {}", mention(option));
  const auto& faces = rules.cards->faces();
  for (const WrittenAction& card : at_place(mention("drawn"), [&] { return read_cards(drawn); })) {
    if (card.weight) fail("`drawn` lists single cards, in order; take the weights out");
    const auto face = std::ranges::find(faces, card.action.text(), &Cards::Face::action);
    if (face == faces.end())
      fail("`drawn`: {} is not among the cards, which are {}", in_quotes(card.action.text()),
           in_quotes(rules.cards->text()));
    rolls.push_back(static_cast<int>(face - faces.begin()));
  }
  return rolls;
}

}  // namespace ladders
