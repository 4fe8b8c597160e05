#include "ladders/api/chain.hpp"

#include <algorithm>
#include <unordered_map>

#include "ladders/api/analyze.hpp"
#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"
#include "ladders/chain/absorption.hpp"
#include "ladders/chain/evolution.hpp"
#include "ladders/chain/stationary.hpp"
#include "ladders/game/square_labels.hpp"
#include "ladders/ladders.hpp"
#include "ladders/simulate/random.hpp"
#include "ladders/simulate/sampler.hpp"

namespace ladders {
namespace {

template <class T>
void add_classes(const Chain& chain, const Classes& classes, ChainAnalysis& result, Work& work) {
  const auto shares = stationary_shares<T>(chain, classes, work);
  const auto period = Periods(chain, classes).of_class;
  result.error_bound = shares.error;
  for (const auto index : classes.in_state_order()) {
    const auto members = classes.members(index);
    auto& group = result.classes.emplace_back(
        ChainAnalysis::Class{{members.begin(), members.end()}, classes.closed[index] != 0});
    if (period[index] > 0) group.period = period[index];
    for (const State state : group.closed ? members : members.first(0))
      group.stationary.push_back(to_number(shares.value[state]));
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
void add_absorption(const Chain& chain, ChainAnalysis& result, Work& work) {
  auto& from = *result.from;
  std::vector<State> closed_states;
  for (const auto& group : result.classes) {
    if (group.closed)
      closed_states.insert(closed_states.end(), group.states.begin(), group.states.end());
  }
  const Reachability reach(chain, closed_states);
  Absorption<T> walk(chain, reach, from.state, work);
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
void add_target(const Chain& chain, const std::vector<State>& targets, ChainAnalysis& result,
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
  Absorption<T> walk(stopped, reach, result.from->state, work);
  auto& target = *result.from->target;
  target.mean_steps = mean_steps(walk, result.error_bound);
  target.probability = to_number(T(walk.is_certain() ? 1 : 0));
  if (walk.is_certain() || !walk.is_possible()) return;
  target.probability = walk.reported_probability();
  result.error_bound = std::max(result.error_bound, walk.chance_error());
}

template <class T>
void add_after_steps(const Chain& chain, ChainAnalysis& result, Work& work) {
  auto& from = *result.from;
  Evolution<T> evolution(chain, from.state, {}, work);
  evolution.require_affordable("--steps", *from.steps, 1, [] { return infinity; });
  evolution.advance_to(*from.steps);
  for (State state = 0; state < chain.size(); ++state)
    from.after_steps.push_back(to_number(evolution.at(state)));
  result.error_bound = std::max(result.error_bound, evolution.leaping_error());
}

std::vector<std::size_t> sample_walk(const Chain& chain, State state, std::int64_t steps,
                                     std::uint64_t seed, Work& work) {
  Random random(seed);
  std::unordered_map<State, Sampler> samplers;
  std::vector<std::size_t> walk{state};
  while (std::ssize(walk) <= steps) {
    work.progress("Walking", static_cast<double>(walk.size()) / static_cast<double>(steps));
    if (!samplers.contains(state)) {
      std::vector<Rational> probabilities;
      for (const Edge edge : chain.row(state)) probabilities.push_back(chain.weights[edge.weight]);
      samplers.emplace(state, Sampler(probabilities));
    }
    state = chain.row(state)[samplers.at(state).draw(random)].to;
    walk.push_back(state);
  }
  return walk;
}

/// Nothing if no question needs a start and the file marks none.
std::optional<State> start_of(const LabelledChain& chain, const ChainOptions& options) {
  const bool is_needed = !options.target.empty() || options.steps || options.walk;
  if (!options.from && (!is_needed || chain.marked_start())) return chain.marked_start();
  if (!options.from && (!chain.groups.contains("init") || chain.groups.at("init").empty()))
    return 0;
  const auto states =
      at_place("--from", [&] { return chain.states_named(options.from.value_or("init")); });
  if (states.size() != 1)
    fail("--from: {} stands for {}; name one state to start from",
         in_quotes(options.from.value_or("init")), counted(std::ssize(states), "state"));
  return states.front();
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
  require_between("--steps", options.steps.value_or(0), 0, limits::turn);
  require_between("--walk", options.walk.value_or(0), 0, limits::rows);
  Work work(context);
  const LabelledChain& data = LabelledChain::of(chain);
  const auto start = start_of(data, options);
  std::vector<State> targets;
  for (const std::string& name : options.target) {
    const auto states = at_place("--target", [&] { return data.states_named(name); });
    targets.insert(targets.end(), states.begin(), states.end());
  }
  warn_of_numbers_unlike_squares(chain, options, work);
  if (options.fractions) note_rescaled_rows(data, work);

  ChainAnalysis result{chain};
  const Classes classes(data.chain);
  in_arithmetic(options.fractions,
                [&]<class T>() { add_classes<T>(data.chain, classes, result, work); });
  if (!start) return result;
  auto& from = result.from.emplace(ChainAnalysis::From{.state = *start, .steps = options.steps});
  in_arithmetic(options.fractions, [&]<class T>() { add_absorption<T>(data.chain, result, work); });
  warn_if_beyond_range("the mean number of steps to a closed class", from.mean_steps_to_absorption,
                       work);
  for (const auto& ending : from.absorption)
    warn_if_beyond_range(fmt::format("the chance of class {}", ending.class_index),
                         ending.probability, work);
  if (!options.target.empty()) {
    from.target = {options.target};
    in_arithmetic(options.fractions,
                  [&]<class T>() { add_target<T>(data.chain, targets, result, work); });
    warn_if_beyond_range("the chance of reaching the target", from.target->probability, work);
    warn_if_beyond_range("the mean number of steps to the target", from.target->mean_steps, work);
  }
  if (options.steps) {
    in_fractions_or_doubles(options.fractions,
                            [&]<class T>() { add_after_steps<T>(data.chain, result, work); });
  }
  if (options.walk) {
    from.seed = seed_or_fresh(options.seed);
    from.walk = sample_walk(data.chain, *start, *options.walk, *from.seed, work);
  }
  return result;
}

}  // namespace ladders
