#include "ladders/front/api/chain_start.hpp"

#include "ladders/base/words/words.hpp"

namespace ladders {
namespace {

State one_state_named(const LabelledChain& chain, std::string_view name) {
  const auto states = chain.states_named(name);
  if (states.size() != 1)
    fail(
        "{} stands for {}; name one state to start from, or give each its chance as in a:1/2,b:1/2",
        in_quotes(name), counted(std::ssize(states), "state"));
  return states.front();
}

/// Reads `a:1/2,b:1/2`. A label may hold commas and colons, so an item ends at the first comma that
/// follows a colon and a number.
NamedChances chances_in(std::string_view text) {
  NamedChances chances;
  std::size_t begin = 0;
  for (std::size_t end = 0; end <= text.size(); ++end) {
    if (end < text.size() && text[end] != ',') continue;
    const auto item = text.substr(begin, end - begin);
    const auto colon = item.rfind(':');
    const auto chance = colon == std::string_view::npos
                            ? std::nullopt
                            : Rational::parse(trim(item.substr(colon + 1)));
    if (!chance) continue;
    chances.emplace_back(trim(item.substr(0, colon)), *chance);
    begin = end + 1;
  }
  if (!chances.empty() && begin < text.size() && !trim(text.substr(begin)).empty())
    fail("{} has no chance; write each state with one, as in a:1/2,b:1/2",
         in_quotes(trim(text.substr(begin))));
  return chances;
}

ChainStart spread_over(const LabelledChain& chain, const NamedChances& chances) {
  ChainStart start{.is_spread = true};
  Rational total;
  for (const auto& [name, chance] : chances) {
    const State state = one_state_named(chain, name);
    if (chance < 0) fail("the chance of {} is negative, and cannot be", in_quotes(name));
    if (chance > 0) start.spread[state] += chance;
    start.names.push_back(name);
    total += chance;
  }
  // Thirds that were printed from doubles miss 1 by a little.
  constexpr double rounding = 1e-14;
  if (!(std::abs((total - 1).to_double()) <= rounding))
    fail("the chances sum to {}, and not to 1; give each as a share of all, as in a:1/3,b:2/3",
         total.to_double());
  for (auto& [state, chance] : start.spread) chance /= total;
  return start;
}

ChainStart given_start(const LabelledChain& chain, const ChainOptions& options) {
  const auto from = options.from.value_or("init");
  if (const auto* chances = std::get_if<NamedChances>(&from)) return spread_over(chain, *chances);
  const auto& name = std::get<std::string>(from);
  if (!chain.look_up(trim(name))) {
    if (const auto chances = chances_in(name); !chances.empty()) return spread_over(chain, chances);
  }
  return {{{one_state_named(chain, name), 1}}, {name}};
}

}  // namespace

ChainStart start_of(const LabelledChain& chain, const ChainOptions& options) {
  if (!options.from) {
    if (const auto marked = chain.marked_start()) return {{{*marked, 1}}};
    if (options.target.empty() && !options.steps && !options.walk && !options.each &&
        !options.rewards)
      return {};
    if (!chain.groups.contains("init") || chain.groups.at("init").empty()) return {{{0, 1}}};
  }
  return at_place(mention("from"), [&] { return given_start(chain, options); });
}

}  // namespace ladders
