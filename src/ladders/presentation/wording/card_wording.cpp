#include "ladders/presentation/wording/card_wording.hpp"

#include "ladders/base/words/message.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/rules/settings/effect_list.hpp"
#include "ladders/rules/settings/traits.hpp"

namespace ladders {
namespace {

bool has_card_for_group(const Game& game) {
  return std::ranges::count(EffectList(game).cards(), EffectAction::Verb::next,
                            &EffectAction::verb) > 0;
}

}  // namespace

TurnWords turn_words(const Game& game) {
  return game.rules.cards ? TurnWords{"draw", "move", "a card takes you too far"}
                          : TurnWords{"roll", "roll", "you roll too many"};
}

std::vector<std::string> card_rules_for_players(const Game& game) {
  std::vector<std::string> rules{
      "Draw a card, and do what it says. Then put it back, and shuffle."};
  if (!has_card_for_group(game)) return rules;
  rules.emplace_back(
      "A card that shows a colour or a name takes you along the arrows to the next such square.");
  const auto is_double = [](const EffectAction& card) {
    return card.verb == EffectAction::Verb::next && card.amount > 1;
  };
  if (const EffectList actions(game); std::ranges::any_of(actions.cards(), is_double))
    rules.back() += " If it shows two, go on to the second.";
  if (game.rules.finish == Finish::overshoot)
    rules.back() += " If there is none left, go to FINISH.";
  return rules;
}

std::string blocked_cards_remedy(const Game& game) {
  if (game.rules.finish == Finish::overshoot || !has_card_for_group(game)) return "";
  return " A card with no such square ahead leads past the last square; set the finish to "
         "overshoot, and it wins.";
}

}  // namespace ladders
