#include "ladders/rules/settings/effect.hpp"

#include <algorithm>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/rules/settings/effect_words.hpp"
#include "ladders/rules/settings/weights.hpp"

namespace ladders {
namespace {

std::vector<Rational> chances_of_actions(const std::vector<WrittenAction>& actions) {
  std::vector<Rational> weights;
  weights.reserve(actions.size());
  for (const WrittenAction& written : actions) weights.push_back(written.weight.value_or(1));
  // Beside whole counts, an action without one is a single card. Beside a chance such as 1/4, it
  // might as well be meant for all the rest.
  if (!std::ranges::all_of(weights, is_whole) &&
      std::ranges::any_of(actions, [](const WrittenAction& written) { return !written.weight; }))
    fail("only some actions have a weight; give one to each, as in 'forward 2:3, back 2:1'");
  return chances_by_weight(std::move(weights), "action");
}

}  // namespace

std::string EffectAction::text() const {
  const std::string word(name_of(verb));
  if (verb == Verb::next)
    return word + ' ' + group + (amount > 1 ? fmt::format(" {}", amount) : "");
  return takes_a_number(verb) ? fmt::format("{} {}", word, amount) : word;
}

Effect::Effect(std::string_view text) {
  if (std::ssize(text) > limits::effect_bytes)
    fail("the effect is over {} bytes long; shorten it", grouped(limits::effect_bytes));
  const std::vector<WrittenOption> written = read_effect(text);
  if (std::ssize(written) > limits::options)
    fail("the effect has over {} options; offer fewer", limits::options);
  for (const auto& [words, actions] : written) {
    const std::vector<Rational> chances = chances_of_actions(actions);
    for (std::size_t i = 0; i < actions.size(); ++i) {
      const EffectAction& action = actions[i].action;
      if (action.verb == EffectAction::Verb::hold && (actions.size() > 1 || written.size() > 1))
        fail("'hold' must be the whole effect; take out the rest");
      if (!is_zero(chances[i])) branches.push_back({action, chances[i], options.size()});
    }
    options.push_back(actions.size() == 1 ? actions.front().action.text() : words);
  }
}

bool Effect::can(EffectAction::Verb verb) const {
  return std::ranges::any_of(branches,
                             [&](const Branch& branch) { return branch.action.verb == verb; });
}

}  // namespace ladders
