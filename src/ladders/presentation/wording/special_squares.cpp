#include "ladders/presentation/wording/special_squares.hpp"

#include <algorithm>

#include "ladders/base/words/words.hpp"
#include "ladders/presentation/wording/card_wording.hpp"
#include "ladders/presentation/wording/changed_face.hpp"
#include "ladders/presentation/wording/wording.hpp"
#include "ladders/rules/settings/effect_words.hpp"
#include "ladders/rules/settings/traits.hpp"

namespace ladders {
namespace {

using Verb = EffectAction::Verb;

std::string order_to_player(const Game& game, const EffectAction& action) {
  switch (action.verb) {
    case Verb::go:
      return fmt::format("go to {}", action.amount);
    case Verb::forward:
    case Verb::back:
      return "go " + action.text();
    case Verb::repeat:
      return "move as far again";
    case Verb::miss:
      return action.amount == 1 ? "miss a turn" : "miss " + counted(action.amount, "turn");
    case Verb::again:
      return fmt::format("{} again", turn_words(game).roll);
    case Verb::stay:
      return "stay";
    case Verb::jail:
      return fmt::format("go to jail on {}", action.amount);
    case Verb::next:
      return "go to the " + action.text() + (action.amount > 1 ? " times" : "");
    case Verb::hold:
      break;
  }
  return "wait until another piece arrives";
}

std::string option_phrase(const Game& game, const Effect& effect, std::size_t option) {
  std::vector<std::string> orders;
  for (const Effect::Branch& branch : effect.branches) {
    if (branch.option != option) continue;
    if (branch.probability == 1) return order_to_player(game, branch.action);
    orders.push_back(fmt::format("{} ({})", order_to_player(game, branch.action),
                                 chance_text(branch.probability)));
  }
  return "by chance: " + listed(orders, "or");
}

std::string what_it_did(const Game& game, const EffectAction& action, Square from, Square to) {
  switch (action.verb) {
    case Verb::miss:
      return action.amount == 1 ? "must miss a turn"
                                : "must miss " + counted(action.amount, "turn");
    case Verb::again:
      return "may " + order_to_player(game, action);
    case Verb::stay:
      return "stays";
    case Verb::hold:
      return "is held there";
    case Verb::jail:
      return fmt::format("goes to jail on {}", to);
    default:
      break;
  }
  if (is_ring(game))
    return fmt::format("goes {}to {}", action.verb == Verb::back ? "back " : "", to);
  if (to == from) return "can go no further";
  if (action.verb == Verb::repeat)
    return fmt::format("flies {} to {}", to > from ? "on" : "back", to);
  return fmt::format("goes {} to {}", to > from ? "on" : "back", to);
}

/// `the goose at 9` where the caption is a plain word, and otherwise `12 (Quicksand!)` or `12`.
std::string landing_place(const Game& game, Square square) {
  const std::string caption = caption_of(game, square);
  if (caption.empty()) return std::to_string(square);
  const std::string word = lowercase(caption);
  const bool is_plain_word = std::ranges::all_of(word, [](char c) { return c >= 'a' && c <= 'z'; });
  return is_plain_word && !is_ring(game) ? fmt::format("the {} at {}", word, square)
                                         : fmt::format("{} ({})", square, caption);
}

}  // namespace

std::string caption_of(const Game& game, Square square) {
  const auto found = game.captions.find(square);
  return found != game.captions.end() ? printable(trim(found->second)) : "";
}

std::string effect_phrase(const Game& game, const Effect& effect) {
  std::vector<std::string> options;
  for (std::size_t option = 0; option < effect.options.size(); ++option)
    options.push_back(option_phrase(game, effect, option));
  return capitalized(
      effect.is_choice()
          ? fmt::format(
                "either {}",
                fmt::join(options, effect.branches.size() > options.size() ? "; or " : " or "))
          : options.front());
}

std::string square_rules(const Game& game, const EffectList& effects, Square square) {
  return square_rules(game, effects, square, [](const Dice& dice) {
    return "From here the dice are " + shortened(dice.text(), 200);
  });
}

std::string square_rules(const Game& game, const EffectList& effects, Square square,
                         const std::function<std::string(const Dice&)>& of_dice) {
  std::vector<std::string> sentences;
  if (const Effect* effect = effects.on(square))
    sentences.push_back(effect_phrase(game, *effect) + '.');
  if (const auto change = changed_face_phrase(game, square)) {
    sentences.push_back(fmt::format("From here, {}.", *change));
  } else if (const auto dice = game.dice_on.find(square); dice != game.dice_on.end()) {
    sentences.push_back(of_dice(dice->second) + '.');
  }
  return fmt::to_string(fmt::join(sentences, " "));
}

std::string effect_mark(const Effect& effect) {
  if (effect.is_drawn()) return effect.is_choice() ? "or" : "?";
  const EffectAction& action = effect.only_action();
  switch (action.verb) {
    case Verb::go:
      return fmt::format("→{}", action.amount);
    case Verb::forward:
      return fmt::format("+{}", action.amount);
    case Verb::back:
      return fmt::format("-{}", action.amount);
    case Verb::repeat:
      return "»";
    case Verb::miss:
      return action.amount == 1 ? "miss" : fmt::format("miss{}", action.amount);
    default:
      return name_of(action.verb);
  }
}

std::string effect_name(const Game& game, Square square) {
  const std::string caption = shortened(caption_of(game, square), 16);
  return fmt::format("{}{}: {}", square, caption.empty() ? "" : " (" + caption + ")",
                     printable(shortened(game.effects.at(square), 40)));
}

std::string detour_phrase(const Game& game, const Playthrough::Detour& detour,
                          std::string_view chosen) {
  return fmt::format(
      "lands on {}, {}{}", landing_place(game, detour.from),
      chosen.empty() ? "" : fmt::format("chooses '{}' and ", chosen),
      what_it_did(game, Effect(detour.action).only_action(), detour.from, detour.to));
}

}  // namespace ladders
