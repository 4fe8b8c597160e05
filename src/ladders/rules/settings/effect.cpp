#include "ladders/rules/settings/effect.hpp"

#include <algorithm>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/rules/settings/effect_words.hpp"
#include "ladders/rules/settings/weights.hpp"

namespace ladders {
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
