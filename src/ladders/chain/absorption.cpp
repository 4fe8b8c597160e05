#include "ladders/chain/absorption.hpp"

#include <algorithm>
#include <cmath>

namespace ladders {
namespace {

/// Bounds the relative error of a floating-point sum of this many positive products.
template <class T>
double summing_error(std::size_t terms) {
  return is_exact<T> ? 0 : 1.01 * roundoff * static_cast<double>(terms + 3);
}

}  // namespace

template <class T>
Absorption<T>::Absorption(const Chain& chain, const Fate& fate, State start, Work& work)
    : chain_(chain), fate_(fate), start_(start), work_(work) {}

template <class T>
System<T>& Absorption<T>::system() {
  if (!system_) system_.emplace(chain_, fate_.transient, work_);
  return *system_;
}

template <class T>
Flags Absorption<T>::among_transient(const Flags& counted) const {
  Flags both(counted.size());
  for (std::size_t i = 0; i < both.size(); ++i) both[i] = counted[i] & fate_.transient[i];
  return both;
}

template <class T>
const Vector<T>& Absorption<T>::visits() {
  if (!visits_) visits_ = system().visits(Vector<T>::unit(chain_.size(), start_));
  return *visits_;
}

template <class T>
const Vector<T>& Absorption<T>::finish_chances() {
  if (finish_chances_) return *finish_chances_;
  if (fate_.always_finishes())
    return finish_chances_.emplace(Vector<T>::indicator(fate_.can_finish));
  const auto weights = scaled_weights<T>(chain_);
  Vector<T> into_goal(chain_.size());
  into_goal.scale = weights.scale;
  for (State state = 0; state < chain_.size(); ++state) {
    for (const Edge edge : chain_.row(state)) {
      if (fate_.transient[state] && fate_.goal[edge.to])
        into_goal.parts[state] += weights.parts[edge.weight];
    }
  }
  auto& chances = finish_chances_.emplace(system().totals(std::move(into_goal)));
  for (State state = 0; state < chain_.size(); ++state) {
    if (fate_.must_finish[state]) chances.parts[state] = chances.scale;
  }
  return chances;
}

template <class T>
T Absorption<T>::probability() {
  if (is_certain() || !is_possible()) return T(is_certain() ? 1 : 0);
  return finish_chances()[start_];
}

template <class T>
Number Absorption<T>::reported_probability() {
  return is_certain() || !is_possible() ? to_number(probability())
                                        : uncertain_chance(probability());
}

template <class T>
Vector<T> Absorption<T>::arrivals() {
  if (!fate_.transient[start_]) return Vector<T>::unit(chain_.size(), start_);
  const auto weights = scaled_weights<T>(chain_);
  const Vector<T>& visited = visits();
  Vector<T> arrived(chain_.size());
  arrived.scale = weights.scale * visited.scale;
  for (State state = 0; state < chain_.size(); ++state) {
    for (const Edge edge : chain_.row(state)) {
      if (!fate_.transient[edge.to])
        add_product(arrived.parts[edge.to], visited.parts[state], weights.parts[edge.weight]);
    }
  }
  return arrived;
}

template <class T>
double Absorption<T>::arrivals_error() {
  if (!fate_.transient[start_]) return 0;
  const auto terms =
      std::ranges::count_if(chain_.edges, [&](Edge edge) { return !fate_.transient[edge.to]; });
  const Vector<T>& visited = visits();
  return system().visits_error(Vector<T>::unit(chain_.size(), start_), visited) +
         summing_error<T>(terms);
}

template <class T>
Vector<T> Absorption<T>::remaining(const Flags& counted) {
  auto rewards = Vector<T>::indicator(among_transient(counted));
  if (visits_) return system().totals(std::move(rewards));
  auto [totals, visited] =
      system().totals_and_visits(std::move(rewards), Vector<T>::unit(chain_.size(), start_));
  visits_ = std::move(visited);
  return std::move(totals);
}

template <class T>
Estimate<T> Absorption<T>::mean(const Flags& counted, const Vector<T>& remaining) {
  const T value = remaining[start_];
  if (is_exact<T> || !fate_.transient[start_]) return {value, 0};
  // (I - Q)^-1 has no negative entry, so a residual of r is an error of at most r for each step.
  const Flags rewarded = among_transient(counted);
  double residual = system().totals_error(Vector<T>::indicator(rewarded), remaining);
  if (rewarded != fate_.transient) {
    const auto steps = mean(fate_.transient, this->remaining(fate_.transient));
    residual = steps.error < 0.5 ? residual * to_double(steps.value / value) / (1 - steps.error)
                                 : infinity;
  }
  const double by_residual = residual < 0.5 ? residual / (1 - residual) : infinity;
  // The last term lets the bound hold against the true mean rounded to a double as well.
  return {value, std::min(by_residual, system().relative_error()) + 2 * roundoff};
}

template <class T>
T Absorption<T>::variance(const Flags& counted, const Vector<T>& remaining) {
  const T expected = remaining[start_];
  const Vector<T>& visited = visits();
  T by_second_moment = T(2) * visited.dot(remaining, counted) - expected - expected * expected;
  if constexpr (is_exact<T>) {
    return by_second_moment;
  } else {
    if (!std::isfinite(to_double(by_second_moment)) && std::is_same_v<T, double>)
      throw OutOfRange();
    if (expected * expected < T(100) * by_second_moment) return by_second_moment;
    // That difference has cancelled, as games are all of much the same length. Add up instead how
    // much each step changes the expected total.
    const auto weights = chain_.weights_as<T>();
    T total{};
    for (State state = 0; state < chain_.size(); ++state) {
      if (!fate_.transient[state]) continue;
      T spread{};
      for (const Edge edge : chain_.row(state)) {
        const T change = remaining.parts[edge.to] - remaining.parts[state] + T(counted[state]);
        spread += weights[edge.weight] * change * change;
      }
      total += visited.parts[state] * spread;
    }
    return total;
  }
}

template <class T>
T Absorption<T>::mean_if_finished(const Flags& counted) {
  return visits().dot(finish_chances(), counted) / probability();
}

template <class T>
Estimate<std::vector<T>> stationary_shares(const Chain& chain, const Classes& classes, Work& work) {
  // Shares are in proportion to the visits between two visits to the class's first state.
  Flags inside(chain.size());
  Vector<T> starts(chain.size());
  for (std::uint32_t index = 0; index < classes.count(); ++index) {
    if (!classes.closed[index]) continue;
    const auto members = classes.members(index);
    for (const State state : members.subspan(1)) inside[state] = 1;
    for (const Edge edge : chain.row(members.front())) {
      if (inside[edge.to]) starts.parts[edge.to] += from_rational<T>(chain.weights[edge.weight]);
    }
  }
  if (std::ranges::count(inside, 1) == 0) {
    std::vector<T> absorbing(chain.size());
    for (State state = 0; state < chain.size(); ++state)
      absorbing[state] = T(classes.closed[classes.of_state[state]]);
    return {std::move(absorbing), 0};
  }
  System<T> system(chain, inside, work);
  Vector<T> visits = system.visits(starts);
  const double entry_error = system.relative_error() + summing_error<T>(chain.edges.size());
  double visits_missed = infinity;
  if (entry_error > 1e-10) {
    // A unit of residual adds at most the longest expected return to the visits.
    const auto ones = Vector<T>::indicator(inside);
    const auto steps = system.totals(ones);
    const double steps_error = system.totals_error(ones, steps);
    if (steps_error < 0.5) {
      visits_missed = system.visits_error(starts, visits) *
                      to_double(*std::max_element(steps.parts.begin(), steps.parts.end())) /
                      (1 - steps_error);
    }
  }

  std::vector<T> shares(chain.size());
  double by_residual = 0;
  for (std::uint32_t index = 0; index < classes.count(); ++index) {
    if (!classes.closed[index]) continue;
    const auto members = classes.members(index);
    visits.parts[members.front()] = visits.scale;
    T total{};
    for (const State state : members) {
      if (chain.begins_turn[state]) total += visits.parts[state];
    }
    if (std::is_same_v<T, double> && !std::isfinite(to_double(total))) throw OutOfRange();
    for (const State state : members) {
      if (chain.begins_turn[state]) shares[state] = visits.parts[state] / total;
    }
    if (members.size() == 1) continue;
    by_residual = std::max(
        by_residual, std::isinf(visits_missed)
                         ? infinity
                         : 2 * visits_missed / to_double(total) + summing_error<T>(members.size()));
  }
  return {std::move(shares), std::min(2 * entry_error, by_residual)};
}

template class Absorption<double>;
template class Absorption<Wide>;
template class Absorption<Rational>;
template Estimate<std::vector<double>> stationary_shares(const Chain&, const Classes&, Work&);
template Estimate<std::vector<Wide>> stationary_shares(const Chain&, const Classes&, Work&);
template Estimate<std::vector<Rational>> stationary_shares(const Chain&, const Classes&, Work&);

}  // namespace ladders
