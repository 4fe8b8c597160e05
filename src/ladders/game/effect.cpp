#include "ladders/game/effect.hpp"

#include <algorithm>

#include "ladders/base/limits.hpp"
#include "ladders/base/names.hpp"
#include "ladders/base/scalar.hpp"
#include "ladders/game/weights.hpp"

namespace ladders {
namespace {

using Verb = EffectAction::Verb;

constexpr auto verb_words =
    word_list("go", "forward", "back", "repeat", "miss", "again", "stay", "hold");
constexpr std::string_view effect_forms =
    "the forms are go N, forward N, back N, repeat, miss N, again, stay and hold, or several with "
    "weights, as in 'forward 2:3, back 2:1', or a choice, as in 'go 40 or stay'";

bool takes_a_number(Verb verb) {
  return verb == Verb::go || verb == Verb::forward || verb == Verb::back || verb == Verb::miss;
}

Verb verb_named(std::string_view word) {
  const auto* const found = std::ranges::find(verb_words, word);
  if (found != verb_words.end()) return static_cast<Verb>(found - verb_words.begin());
  if (parse_whole(word))
    fail("{} is not an action; put a semicolon before each square, and {}", in_quotes(word),
         effect_forms);
  const std::string hint = suggestion(word, verb_words);
  fail("{} is not an action{}; {}", in_quotes(word), hint.ends_with('?') ? " (" + hint + ")" : "",
       effect_forms);
}

int amount_of(Verb verb, std::string_view word, std::string_view number) {
  const auto amount = parse_whole(number);
  if (!amount)
    fail("{} after {} is not a whole number; {}", in_quotes(number), in_quotes(word), effect_forms);
  const std::int64_t most = verb == Verb::miss ? limits::missed_turns : limits::face_value;
  require_between(fmt::format("the number after {}", in_quotes(word)), *amount,
                  verb == Verb::go ? 0 : 1, most);
  return static_cast<int>(*amount);
}

EffectAction parse_action(std::string_view text) {
  const auto words = split(text, " \t\r\n");
  if (words.empty()) fail("an action is missing; {}", effect_forms);
  EffectAction action{verb_named(words.front())};
  if (takes_a_number(action.verb) && words.size() > 1) {
    action.amount = amount_of(action.verb, words[0], words[1]);
  } else if (action.verb == Verb::miss) {
    action.amount = 1;
  } else if (takes_a_number(action.verb)) {
    fail("{} needs a number after it; {}", in_quotes(words[0]), effect_forms);
  }
  const std::size_t used = takes_a_number(action.verb) ? 2 : 1;
  if (words.size() > used)
    fail("did not expect {} after {}; {}", in_quotes(words[used]), in_quotes(action.text()),
         effect_forms);
  return action;
}

}  // namespace

std::string EffectAction::text() const {
  const std::string word(verb_words.at(static_cast<std::size_t>(verb)));
  return takes_a_number(verb) ? fmt::format("{} {}", word, amount) : word;
}

Effect::Effect(std::string_view text) {
  if (std::ssize(text) > limits::effect_bytes)
    fail("the effect is over {} bytes long; shorten it", grouped(limits::effect_bytes));
  const std::string typed = lowercase(text);
  for (const auto option : split_options(typed)) add_option(option);
  if (is_choice() && can(Verb::hold))
    fail("'hold' must be the whole effect; take out the other options");
}

void Effect::add_option(std::string_view text) {
  std::vector<EffectAction> actions;
  std::vector<Rational> weights;
  for (const auto item : split(text, ",")) {
    const auto colon = item.find(':');
    actions.push_back(parse_action(item.substr(0, colon)));
    if (colon != std::string_view::npos)
      weights.push_back(parse_weight(trim(item.substr(colon + 1))));
  }
  if (actions.empty()) fail("the effect or one of its options is empty; {}", effect_forms);
  if (weights.empty()) weights.assign(actions.size(), 1);
  if (weights.size() != actions.size())
    fail("only some actions have a weight; give one to each, as in 'forward 2:3, back 2:1'");
  if (actions.size() > 1 && std::ranges::count(actions, Verb::hold, &EffectAction::verb) > 0)
    fail("'hold' must be the whole effect; take out the other actions");
  const std::vector<Rational> chances = chances_by_weight(std::move(weights), "action");
  for (std::size_t i = 0; i < actions.size(); ++i) {
    if (!is_zero(chances[i])) branches.push_back({actions[i], chances[i], options.size()});
  }
  options.push_back(actions.size() == 1 ? actions.front().text() : std::string(text));
}

bool Effect::can(Verb verb) const {
  return std::ranges::any_of(branches,
                             [&](const Branch& branch) { return branch.action.verb == verb; });
}

}  // namespace ladders
