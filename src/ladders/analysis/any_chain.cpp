#include "ladders/analysis/any_chain.hpp"

#include <algorithm>

#include "ladders/base/message.hpp"
#include "ladders/chain/absorption.hpp"
#include "ladders/chain/evolution.hpp"
#include "ladders/chain/stationary.hpp"

namespace ladders {
namespace {

template <class T>
void add_classes_in(const Chain& chain, const Classes& classes, ChainAnalysis& result, Work& work) {
  const auto shares = stationary_shares<T>(chain, classes, work);
  const auto period = Periods(chain, classes).of_class;
  result.error_bound = shares.error;
  for (const auto index : classes.in_state_order()) {
    const auto members = classes.members(index);
    auto& group = result.classes.emplace_back(
        ChainAnalysis::Class{{members.begin(), members.end()}, classes.closed[index] != 0});
    if (period[index] > 0) group.period = period[index];
    if (!group.closed) continue;
    for (const State state : members) group.stationary.push_back(to_number(shares.value[state]));
  }
}

template <class T>
Number mean_steps(Absorption<T>& walk, double& error_bound) {
  if (!walk.is_certain()) return infinity;
  const auto mean = walk.mean(walk.system().steps());
  error_bound = std::max(error_bound, mean.error);
  return to_number(mean.value);
}

template <class T>
void add_absorption_in(const Chain& chain, ChainAnalysis& result, Work& work) {
  auto& from = *result.from;
  std::vector<State> closed_states;
  for (const auto& group : result.classes) {
    if (group.closed)
      closed_states.insert(closed_states.end(), group.states.begin(), group.states.end());
  }
  const Reachability reach(chain, closed_states);
  SolvedChain solved(chain, work);
  Absorption<T> walk(solved, reach, from.state);
  from.mean_steps_to_absorption = mean_steps(walk, result.error_bound);

  const Flags reached = reachable_from(chain, from.state);
  const auto is_reached = [&](const ChainAnalysis::Class& group) {
    return group.closed && reached[group.states.front()];
  };
  const bool is_certain = std::ranges::count_if(result.classes, is_reached) == 1;
  const Vector<T> arrivals = is_certain ? Vector<T>() : walk.arrivals();
  if (!is_certain) result.error_bound = std::max(result.error_bound, walk.chance_error());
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
void add_target_in(const Chain& chain, const std::vector<State>& targets, ChainAnalysis& result,
                   Work& work) {
  // The walk ends at a target, so each becomes a state that is never left.
  Flags is_target(chain.size());
  for (const State state : targets) is_target[state] = 1;
  Chain stopped{.weights = chain.weights};
  for (State state = 0; state < chain.size(); ++state) {
    if (is_target[state]) {
      stopped.add_absorbing_state();
    } else {
      stopped.edges.insert(stopped.edges.end(), chain.row(state).begin(), chain.row(state).end());
      stopped.end_row();
    }
  }
  const Reachability reach(stopped, targets);
  SolvedChain solved(stopped, work);
  Absorption<T> walk(solved, reach, result.from->state);
  auto& target = *result.from->target;
  target.mean_steps = mean_steps(walk, result.error_bound);
  target.probability = to_number(T(walk.is_certain() ? 1 : 0));
  if (walk.is_certain() || !walk.is_possible()) return;
  target.probability = walk.reported_probability();
  result.error_bound = std::max(result.error_bound, walk.chance_error());
}

template <class T>
void add_after_steps_in(const Chain& chain, ChainAnalysis& result, Work& work) {
  auto& from = *result.from;
  SolvedChain solved(chain, work);
  Evolution<T> evolution(solved, from.state, {});
  evolution.require_affordable(mention("steps"), *from.steps, 1, [] { return infinity; });
  evolution.advance_to(*from.steps);
  for (State state = 0; state < chain.size(); ++state)
    from.after_steps.push_back(to_number(evolution.at(state)));
  result.error_bound = std::max(result.error_bound, evolution.leaping_error());
}

}  // namespace

void add_classes(const Chain& chain, bool fractions, ChainAnalysis& result, Work& work) {
  const Classes classes(chain);
  in_arithmetic(fractions, [&]<class T>() { add_classes_in<T>(chain, classes, result, work); });
}

void add_absorption(const Chain& chain, bool fractions, ChainAnalysis& result, Work& work) {
  in_arithmetic(fractions, [&]<class T>() { add_absorption_in<T>(chain, result, work); });
}

void add_target(const Chain& chain, const std::vector<State>& targets, bool fractions,
                ChainAnalysis& result, Work& work) {
  in_arithmetic(fractions, [&]<class T>() { add_target_in<T>(chain, targets, result, work); });
}

void add_after_steps(const Chain& chain, bool fractions, ChainAnalysis& result, Work& work) {
  in_fractions_or_doubles(fractions,
                          [&]<class T>() { add_after_steps_in<T>(chain, result, work); });
}

}  // namespace ladders
