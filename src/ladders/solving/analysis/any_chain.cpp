#include "ladders/solving/analysis/any_chain.hpp"

#include <algorithm>

#include "ladders/base/words/message.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/markov/evolution/evolution.hpp"
#include "ladders/markov/long_run/absorption.hpp"
#include "ladders/markov/long_run/reward_sum.hpp"
#include "ladders/markov/long_run/stationary.hpp"
#include "ladders/solving/analysis/fundamental.hpp"

namespace ladders {
namespace {

template <class T>
void add_classes_in(const Chain& chain, const Classes& classes, const StateRewards& rewards,
                    ChainAnalysis& result, Work& work) {
  const auto shares = stationary_shares<T>(chain, classes, work);
  const auto period = Periods(chain, classes).of_class;
  result.error_bound = shares.error;
  result.classes.clear();
  for (State state = 0; state < result.each.size(); ++state) {
    // Kac's formula.
    const T& share = shares.value[state];
    const bool returns = classes.closed[classes.of_state[state]] && !is_zero(share);
    result.each[state].mean_return = returns ? to_number(reciprocal(share)) : infinity;
  }
  for (const auto index : classes.in_state_order()) {
    const auto members = classes.members(index);
    auto& group = result.classes.emplace_back(
        ChainAnalysis::Class{{members.begin(), members.end()}, classes.closed[index] != 0});
    if (period[index] > 0) group.period = period[index];
    if (!group.closed) continue;
    for (const State state : members) group.stationary.push_back(to_number(shares.value[state]));
    if (rewards.empty()) continue;
    RewardSum<T> reward;
    for (const State state : members) reward.add(shares.value[state], rewards[state]);
    group.mean_reward = covered(reward.total(shares.error), result);
  }
}

/// With every closed class as a goal.
Reachability reach_of_closed_classes(const Chain& chain, const ChainAnalysis& result) {
  std::vector<State> closed_states;
  for (const auto& group : result.classes) {
    if (group.closed)
      closed_states.insert(closed_states.end(), group.states.begin(), group.states.end());
  }
  return {chain, closed_states};
}

template <class T>
void add_variance(Absorption<T>& walk, const Flags& counted, const Solution<T>& means,
                  ChainAnalysis::From& from, Work& work) {
  Estimate<Number> variance{undefined, undefined};
  try {
    const Estimate<T> found = walk.variance(counted, means);
    variance = {to_number(found.value), found.error + 2 * roundoff_of<T>};
  } catch (const TooLarge& error) {
    work.warn(fmt::format("the variance is left out, as {}", reason(error)));
  }
  from.variance_steps_to_absorption = variance.value;
  from.variance_error_bound = variance.error;
}

template <class T>
void add_endings(Absorption<T>& walk, const Flags& reached, ChainAnalysis& result) {
  auto& from = *result.from;
  const auto is_reached = [&](const ChainAnalysis::Class& group) {
    return group.closed && reached[group.states.front()];
  };
  const bool is_certain = std::ranges::count_if(result.classes, is_reached) == 1;
  const Vector<T> arrivals = is_certain ? Vector<T>() : walk.arrivals();
  if (!is_certain) cover(walk.chance_error(), result);
  from.absorption.clear();
  for (std::size_t index = 0; index < result.classes.size(); ++index) {
    const auto& group = result.classes[index];
    if (!group.closed) continue;
    Number chance = to_number(T(is_reached(group) ? 1 : 0));
    if (is_reached(group) && !is_certain) {
      Sum<T> total;
      for (const auto state : group.states) total.add(arrivals.parts[state]);
      chance = uncertain_chance(total.value() / arrivals.scale);
    }
    from.absorption.push_back({index, chance});
  }
}

template <class T>
void add_absorption_in(const StartedChain& started, const StateRewards& rewards,
                       ChainAnalysis& result, Work& work) {
  const Chain& chain = started.chain();
  const Reachability reach = reach_of_closed_classes(chain, result);
  SolvedChain solved(chain, work);
  Absorption<T> walk(solved, reach, started.start());
  const Flags counted = started.counted();
  const Solution<T> means = walk.remaining(counted);
  const Estimate<T> mean = walk.mean(means);
  result.from->mean_steps_to_absorption = to_number(mean.value);
  cover(mean.error, result);
  add_variance(walk, counted, means, *result.from, work);
  const Flags reached = reachable_from(chain, started.start());
  add_endings(walk, reached, result);
  for (State state = 0; state < result.each.size(); ++state) {
    const bool is_endless = reached[state] && !reach.transient[state];
    result.each[state].visits = is_endless ? infinity : to_number(walk.visits()[state]);
    result.each[state].mean_steps_to_absorption = to_number(means[state]);
  }
  if (!result.each.empty()) cover(std::max(means.error, walk.chance_error()), result);
  if (rewards.empty()) return;
  RewardSum<T> reward;
  for (State state = 0; state < rewards.size(); ++state) {
    if (reach.transient[state] && reached[state]) reward.add(walk.visits()[state], rewards[state]);
  }
  result.from->mean_reward_to_absorption = covered(reward.total(walk.chance_error()), result);
}

template <class T>
void add_after_steps_in(const StartedChain& started, ChainAnalysis& result, Work& work) {
  auto& from = *result.from;
  SolvedChain solved(started.chain(), work);
  Evolution<T> evolution(solved, started.start(), {});
  evolution.require_affordable(mention("steps"), *from.steps, 1, [] { return infinity; });
  evolution.advance_to(*from.steps + started.uncounted_steps());
  for (State state = 0; state < started.given_size(); ++state)
    from.after_steps.push_back(to_number(evolution.at(state)));
  cover(evolution.leaping_error(), result);
}

}  // namespace

void add_classes(const Chain& chain, const StateRewards& rewards, bool fractions,
                 ChainAnalysis& result, Work& work) {
  const Classes classes(chain);
  in_arithmetic(fractions,
                [&]<class T>() { add_classes_in<T>(chain, classes, rewards, result, work); });
}

void add_fundamental(const Chain& chain, bool fractions, ChainAnalysis& result, Work& work) {
  const Flags transient = reach_of_closed_classes(chain, result).transient;
  auto& matrix = result.fundamental.emplace(ChainAnalysis::Fundamental{});
  std::vector<NumberedState> states;
  for (const State state : states_in(transient)) {
    matrix.transient.push_back(static_cast<std::int32_t>(state));
    states.push_back({state, matrix.transient.back()});
  }
  auto found = fundamental_entries(chain, transient, states, states, fractions, work);
  matrix.entries = std::move(found.value);
  cover(found.error, result);
}

void add_absorption(const StartedChain& started, const StateRewards& rewards, bool fractions,
                    ChainAnalysis& result, Work& work) {
  in_arithmetic(fractions,
                [&]<class T>() { add_absorption_in<T>(started, rewards, result, work); });
}

void add_after_steps(const StartedChain& started, bool fractions, ChainAnalysis& result,
                     Work& work) {
  in_fractions_or_doubles(fractions,
                          [&]<class T>() { add_after_steps_in<T>(started, result, work); });
}

}  // namespace ladders
