#include "ladders/markov/long_run/stationary.hpp"

#include <algorithm>
#include <cmath>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"

namespace ladders {
namespace {

/// For each closed class, a state that a few steps suggest is among its commonest. Walks return to
/// such a state soonest, which makes the equations least stiff.
std::vector<State> common_states(const Chain& chain, const Classes& classes) {
  constexpr double effort = 3e6;
  constexpr double most_steps = 30;
  const auto steps =
      static_cast<int>(std::min(effort / static_cast<double>(chain.edges.size()), most_steps));
  const auto weights = steps > 0 ? chain.weights.as<double>() : std::vector<double>();
  std::vector<double> mass(chain.size(), 1);
  for (int step = 0; step < steps; ++step) {
    const auto before = mass;
    for (State state = 0; state < chain.size(); ++state) {
      for (const Edge edge : chain.row(state))
        mass[edge.to] += before[state] * weights[edge.weight];
    }
  }
  std::vector<State> states;
  for (std::uint32_t index = 0; index < classes.count(); ++index) {
    if (classes.closed[index])
      states.push_back(
          std::ranges::max(classes.members(index), {}, [&](State s) { return mass[s]; }));
  }
  return states;
}

/// Iteration may prove the large shares of a chain whose tiny ones are beyond it.
template <class T>
Solution<T> visits_as_far_as_proven(System<T>& system, const Vector<T>& starts, Work& work) {
  try {
    return system.visits(starts);
  } catch (const TooLarge&) {
    const double negligible = 1.0 / static_cast<double>(starts.parts.size());
    Solution<T> visits = system.visits(starts, negligible);
    work.warn(fmt::format("stationary shares below {:.0e} of the largest may have few right digits",
                          negligible));
    visits.error *= 2;
    return visits;
  }
}

}  // namespace

template <class T>
Estimate<std::vector<T>> stationary_shares(const Chain& chain, const Classes& classes, Work& work,
                                           SystemOptions options) {
  Flags inside = negated(classes.transient());
  if (std::ranges::count(inside, 1) == std::ranges::count(classes.closed, 1))
    return {std::vector<T>(inside.begin(), inside.end())};

  // Shares are in proportion to the visits between two visits to any one state of the class.
  const std::vector<State> anchors = common_states(chain, classes);
  for (const State anchor : anchors) inside[anchor] = 0;
  std::vector<Rational> first_steps(chain.size());
  for (const State anchor : anchors) {
    for (const Edge edge : chain.row(anchor)) {
      if (inside[edge.to]) first_steps[edge.to] += chain.weights[edge.weight];
    }
  }
  Vector<T> starts(chain.size());
  for (State state = 0; state < chain.size(); ++state) {
    if (!is_zero(first_steps[state])) starts.parts[state] = from_rational<T>(first_steps[state]);
  }
  System<T> system(chain, std::move(inside), work, options);
  Solution<T> visits = visits_as_far_as_proven(system, starts, work);

  std::vector<T> shares(chain.size());
  for (const State anchor : anchors) {
    const auto members = classes.members(classes.of_state[anchor]);
    visits.parts[anchor] = visits.scale;
    Sum<T> total;
    for (const State state : members) {
      if (chain.begins_turn[state]) total.add(visits.parts[state]);
    }
    if (std::is_same_v<T, double> && !std::isfinite(to_double(total.value()))) throw OutOfRange();
    for (const State state : members) shares[state] = visits.parts[state] / total.value();
  }
  return {std::move(shares), 2.1 * visits.error + 6 * roundoff_of<T>};
}

template Estimate<std::vector<double>> stationary_shares(const Chain&, const Classes&, Work&,
                                                         SystemOptions);
template Estimate<std::vector<Wide>> stationary_shares(const Chain&, const Classes&, Work&,
                                                       SystemOptions);
template Estimate<std::vector<Rational>> stationary_shares(const Chain&, const Classes&, Work&,
                                                           SystemOptions);

}  // namespace ladders
