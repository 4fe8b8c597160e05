#include "ladders/text/special_squares.hpp"

#include <algorithm>
#include <set>

#include "ladders/base/words.hpp"
#include "ladders/text/wording.hpp"

namespace ladders {
namespace {

using Verb = EffectAction::Verb;

std::string order_to_player(const EffectAction& action) {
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
      return "roll again";
    case Verb::stay:
      return "stay";
    case Verb::hold:
      break;
  }
  return "wait until another piece arrives";
}

std::string what_it_did(const EffectAction& action, Square from, Square to) {
  switch (action.verb) {
    case Verb::miss:
      return action.amount == 1 ? "must miss a turn"
                                : "must miss " + counted(action.amount, "turn");
    case Verb::again:
      return "may roll again";
    case Verb::stay:
      return "stays";
    case Verb::hold:
      return "is held there";
    default:
      break;
  }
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
  return is_plain_word ? fmt::format("the {} at {}", word, square)
                       : fmt::format("{} ({})", square, caption);
}

}  // namespace

std::vector<Square> marked_squares(const Game& game) {
  std::set<Square> squares;
  for (const auto& [square, effect] : game.effects) squares.insert(square);
  for (const auto& [square, dice] : game.dice_on) squares.insert(square);
  for (const auto& [square, caption] : game.captions) squares.insert(square);
  return {squares.begin(), squares.end()};
}

std::string caption_of(const Game& game, Square square) {
  const auto found = game.captions.find(square);
  return found != game.captions.end() ? printable(trim(found->second)) : "";
}

std::string effect_phrase(const Effect& effect) {
  if (!effect.is_drawn()) {
    std::string order = order_to_player(effect.only_action());
    order.front() = static_cast<char>(std::toupper(order.front()));
    return order;
  }
  std::vector<std::string> orders;
  orders.reserve(effect.branches.size());
  for (const auto& [action, chance] : effect.branches) {
    constexpr std::size_t longest_fraction = 7;
    const std::string fraction = chance.to_string();
    orders.push_back(fmt::format("{} ({})", order_to_player(action),
                                 fraction.size() <= longest_fraction ? fraction : percent(chance)));
  }
  return "By chance: " + listed(orders, "or");
}

std::string square_rules(const Game& game, const EffectList& effects, Square square) {
  std::vector<std::string> sentences;
  if (const Effect* effect = effects.on(square)) sentences.push_back(effect_phrase(*effect) + '.');
  if (const auto dice = game.dice_on.find(square); dice != game.dice_on.end())
    sentences.push_back(
        fmt::format("From here the dice are {}.", shortened(dice->second.text(), 200)));
  return fmt::to_string(fmt::join(sentences, " "));
}

std::string effect_mark(const Effect& effect) {
  if (effect.is_drawn()) return "?";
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
      return action.text();
  }
}

std::string effect_name(const Game& game, Square square) {
  const std::string caption = shortened(caption_of(game, square), 16);
  return fmt::format("{}{}: {}", square, caption.empty() ? "" : " (" + caption + ")",
                     printable(shortened(game.effects.at(square), 40)));
}

std::string detour_phrase(const Game& game, const Playthrough::Detour& detour) {
  return fmt::format("lands on {}, {}", landing_place(game, detour.from),
                     what_it_did(Effect(detour.action).only_action(), detour.from, detour.to));
}

}  // namespace ladders
