// The questions about when a walk reaches a target.

#include "ladders/markov/evolution/evolution.hpp"
#include "ladders/markov/long_run/absorption.hpp"
#include "ladders/markov/long_run/reward_sum.hpp"
#include "ladders/solving/analysis/any_chain.hpp"

namespace ladders {
namespace {

/// Each of the stops becomes a state that is never left.
Chain stopped_at(const Chain& chain, const Stops& stops) {
  Flags is_stop(chain.size());
  for (const auto* states : {&stops.targets, &stops.avoided}) {
    for (const State state : *states) is_stop[state] = 1;
  }
  Chain stopped{.weights = chain.weights};
  for (State state = 0; state < chain.size(); ++state) {
    if (is_stop[state]) {
      stopped.add_absorbing_state();
    } else {
      stopped.edges.insert(stopped.edges.end(), chain.row(state).begin(), chain.row(state).end());
      stopped.end_row();
    }
  }
  return stopped;
}

template <class T>
void add_arrival(Absorption<T>& walk, const StartedChain& started, const Reachability& reach,
                 ChainAnalysis& result) {
  std::optional<Solution<T>> means;
  const auto mean_from = [&](State state) -> Number {
    if (!reach.must_finish[state]) return infinity;
    if (!means) means = walk.system().counts(started.counted());
    return to_number((*means)[state]);
  };
  const auto chance_from = [&](State state) {
    if (reach.must_finish[state] || !reach.can_finish[state])
      return to_number(T(reach.must_finish[state] ? 1 : 0));
    return uncertain_chance(walk.finish_chances()[state]);
  };
  auto& target = *result.from->target;
  target.probability = chance_from(started.start());
  target.mean_steps = mean_from(started.start());
  target.mean_steps_if_reached = walk.is_certain() ? target.mean_steps
                                 : walk.is_possible()
                                     ? to_number(walk.mean_if_finished(started.counted()))
                                     : undefined;
  for (State state = 0; state < result.each.size(); ++state) {
    result.each[state].target_probability = chance_from(state);
    result.each[state].mean_steps_to_target = mean_from(state);
  }
  cover(walk.error(), result);
}

/// Each visit to a state counts with the chance that the walk goes on to arrive.
template <class T>
void add_reward_to_target(Absorption<T>& walk, const Reachability& reach,
                          const StateRewards& rewards, ChainAnalysis& result) {
  auto& target = *result.from->target;
  target.mean_reward = target.mean_reward_if_reached = undefined;
  if (!walk.is_possible()) return;
  const T chance = walk.probability();
  RewardSum<T> reward;
  for (State state = 0; state < rewards.size(); ++state) {
    if (!reach.transient[state] || is_zero(rewards[state])) continue;
    const T visits = walk.visits()[state];
    reward.add(walk.is_certain() ? visits : visits * (walk.finish_chances()[state] / chance),
               rewards[state]);
  }
  target.mean_reward_if_reached =
      covered(reward.total((walk.is_certain() ? 1 : 3.1) * walk.chance_error()), result);
  if (walk.is_certain()) target.mean_reward = target.mean_reward_if_reached;
}

template <class T>
void add_within(SolvedChain& solved, const StartedChain& started, const Reachability& reach,
                ChainAnalysis& result) {
  constexpr std::int64_t most_listed_whole = 10'000;
  constexpr std::int64_t listed_of_more = 1'000;
  auto& within = *result.from->target->within;
  const std::int64_t listed = within.steps <= most_listed_whole ? within.steps : listed_of_more;
  Evolution<T> evolution(solved, started.start(), reach.goals());
  evolution.follow_only(reach.live());
  evolution.require_affordable(mention("within"), listed, static_cast<double>(listed + 1),
                               [] { return infinity; });
  for (std::int64_t step = 0; step <= listed; ++step) {
    solved.work().progress("Stepping", static_cast<double>(step) / static_cast<double>(listed + 1));
    evolution.advance_to(step + started.uncounted_steps());
    within.distribution.push_back(
        {step, to_number(evolution.just_finished()), to_number(evolution.finished())});
  }
  evolution.require_affordable(mention("within"), within.steps, 1, [] { return infinity; });
  evolution.advance_to(within.steps + started.uncounted_steps());
  within.probability = to_number(evolution.finished());
  cover(evolution.stepping_error() + evolution.leaping_error(), result);
}

}  // namespace

void add_target(const StartedChain& started, const Stops& stops, const StateRewards& rewards,
                bool fractions, ChainAnalysis& result, Work& work) {
  const Chain stopped = stopped_at(started.chain(), stops);
  const Reachability reach(stopped, stops.targets);
  SolvedChain solved(stopped, work);
  in_arithmetic(fractions, [&]<class T>() {
    Absorption<T> walk(solved, reach, started.start());
    add_arrival(walk, started, reach, result);
    if (!rewards.empty()) add_reward_to_target(walk, reach, rewards, result);
  });
  if (result.from->target->within)
    in_fractions_or_doubles(fractions,
                            [&]<class T>() { add_within<T>(solved, started, reach, result); });
}

}  // namespace ladders
