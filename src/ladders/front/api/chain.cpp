#include "ladders/front/api/chain.hpp"

#include <unordered_map>

#include "ladders/base/values/sorting.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/chain_analysis.hpp"
#include "ladders/front/api/analyze.hpp"
#include "ladders/front/api/chain_start.hpp"
#include "ladders/front/api/write.hpp"
#include "ladders/rules/chains/square_labels.hpp"
#include "ladders/solving/analysis/any_chain.hpp"
#include "ladders/solving/simulation/random.hpp"
#include "ladders/solving/simulation/walk.hpp"
#include "ladders/write.hpp"

namespace ladders {
namespace {

void warn_of_ranges(const ChainAnalysis& result, Work& work) {
  const auto& from = *result.from;
  warn_if_beyond_range("the mean number of steps to a closed class", from.mean_steps_to_absorption,
                       work);
  warn_if_beyond_range("the variance", from.variance_steps_to_absorption, work);
  for (const auto& ending : from.absorption)
    warn_if_beyond_range(fmt::format("the chance of class {}", ending.class_index),
                         ending.probability, work);
  if (from.target) {
    warn_if_beyond_range("the chance of reaching the target", from.target->probability, work);
    warn_if_beyond_range("the mean number of steps to the target",
                         from.target->mean_steps_if_reached, work);
  }
  for (std::size_t state = 0; state < result.each.size(); ++state) {
    const auto& row = result.each[state];
    for (const Number& figure : {row.visits, row.mean_steps_to_absorption, row.mean_return,
                                 row.target_probability, row.mean_steps_to_target}) {
      if (figure.exact() != nullptr || !figure.log10_beyond_range()) continue;
      return warn_if_beyond_range(fmt::format("a figure of state {}, and perhaps of later ones,",
                                              in_quotes(result.chain.label(state))),
                                  figure, work);
    }
  }
}

std::vector<State> states_in_option(const LabelledChain& chain, std::string_view option,
                                    const std::vector<std::string>& names) {
  std::vector<State> all;
  for (const std::string& name : names) {
    const auto states = at_place(mention(option), [&] { return chain.states_named(name); });
    all.insert(all.end(), states.begin(), states.end());
  }
  sort_uniquely(all);
  return all;
}

Stops stops_of(const LabelledChain& chain, const ChainOptions& options) {
  if (options.target.empty() && (options.within || !options.avoid.empty()))
    fail("{} is about reaching a target; name one with `target`",
         mention(options.within ? "within" : "avoid"));
  Stops stops{states_in_option(chain, "target", options.target),
              states_in_option(chain, "avoid", options.avoid)};
  for (const State state : stops.avoided) {
    if (std::ranges::binary_search(stops.targets, state))
      fail("`avoid`: state {} is a `target` too; keep it in one of the two",
           chain.quoted_label(state));
  }
  return stops;
}

StateRewards rewards_by_state(const LabelledChain& chain, const Rewards& rewards) {
  std::unordered_map<std::string_view, State> labelled(chain.labels.size());
  for (const std::string& label : chain.labels) labelled.emplace(label, labelled.size());
  const auto states_of = [&](const std::string& name) {
    if (const auto found = labelled.find(name); found != labelled.end())
      return std::vector{found->second};
    auto states = chain.look_up_unlabelled(name);
    return states ? std::move(*states) : chain.states_named(name);
  };
  StateRewards by_state(chain.chain.size());
  Flags is_given(by_state.size());
  for (const auto& [name, reward] : rewards) {
    for (const State state : states_of(name)) {
      if (std::exchange(is_given[state], 1) != 0)
        fail("state {} has two rewards; keep one", chain.quoted_label(state));
      by_state[state] = reward;
    }
  }
  return by_state;
}

void add_walk(const Chain& chain, const ChainStart& start, const Stops& stops,
              const StateRewards& rewards, const ChainOptions& options, ChainAnalysis& result,
              Work& work) {
  auto& from = result.from.emplace(
      ChainAnalysis::From{.state = start.spread.begin()->first, .steps = options.steps});
  for (const auto& [state, chance] : start.spread) {
    if (start.is_spread)
      from.spread.push_back(
          {state, options.fractions ? Number(chance) : Number(chance.to_double())});
  }
  const StartedChain started(chain, start.spread);
  add_absorption(started, rewards, options.fractions, result, work);
  if (!options.target.empty()) {
    from.target = {.names = options.target, .avoided = options.avoid};
    if (options.within) from.target->within = {*options.within};
    add_target(started, stops, rewards, options.fractions, result, work);
  }
  if (options.steps) add_after_steps(started, options.fractions, result, work);
  if (options.walk) {
    from.seed = seed_or_fresh(options.seed);
    from.walk = sample_walk(started.chain(), started.start(),
                            *options.walk + started.uncounted_steps(), *from.seed, work);
    from.walk.erase(from.walk.begin(), from.walk.begin() + started.uncounted_steps());
  }
  warn_of_ranges(result, work);
}

}  // namespace

void note_rescaled_rows(const LabelledChain& chain, Work& work) {
  if (chain.rescaled_rows == 0) return;
  work.warn(
      fmt::format("{} missed 1 by rounding and {} rescaled, so the exact answers are those of the "
                  "rescaled chain; write entries such as 1/3 to avoid that",
                  counted(chain.rescaled_rows, "row"), chain.rescaled_rows == 1 ? "was" : "were"));
}

ChainAnalysis analyze(const MarkovChain& chain, const ChainOptions& options,
                      const Context& context) {
  require_between(mention("steps"), options.steps.value_or(0), 0, limits::turn);
  require_between(mention("walk"), options.walk.value_or(0), 0, limits::rows);
  require_between(mention("within"), options.within.value_or(0), 0, limits::turn);
  Work work(context);
  const LabelledChain& data = LabelledChain::of(chain);
  const ChainStart start = start_of(data, options);
  const Stops stops = stops_of(data, options);
  StateRewards rewards;
  if (options.rewards)
    rewards =
        at_place(mention("rewards"), [&] { return rewards_by_state(data, *options.rewards); });
  warn_of_numbers_unlike_squares(chain, "from", start.names, work);
  warn_of_numbers_unlike_squares(chain, "target", options.target, work);
  warn_of_numbers_unlike_squares(chain, "avoid", options.avoid, work);
  if (options.rewards && !data.groups.empty()) {
    std::vector<std::string> names(options.rewards->size());
    std::ranges::transform(*options.rewards, names.begin(), &Rewards::value_type::first);
    warn_of_numbers_unlike_squares(chain, "rewards", names, work);
  }
  if (options.fractions) note_rescaled_rows(data, work);

  ChainAnalysis result{chain};
  if (options.each) result.each.resize(chain.state_count());
  add_classes(data.chain, rewards, options.fractions, result, work);
  if (options.fundamental) add_fundamental(data.chain, options.fractions, result, work);
  if (!start.spread.empty()) add_walk(data.chain, start, stops, rewards, options, result, work);
  return result;
}

template void write(std::ostream&, const ChainAnalysis&, Format, const WriteOptions&);

}  // namespace ladders
