#include "ladders/markov/long_run/absorption.hpp"

#include <algorithm>

#include "ladders/markov/long_run/variances.hpp"

namespace ladders {

template <class T>
System<T>& Absorption<T>::system() {
  if (!system_) system_ = solved_.among<T>(reach_.transient);
  return *system_;
}

template <class T>
const Solution<T>& Absorption<T>::visits() {
  if (!visits_) visits_ = system().visits(Vector<T>::unit(chain_.size(), start_));
  return *visits_;
}

template <class T>
const Solution<T>& Absorption<T>::finish_chances(Digits digits) {
  if (finish_chances_) return *finish_chances_;
  if (reach_.always_finishes())
    return finish_chances_.emplace(Solution<T>{Vector<T>::indicator(reach_.can_finish)});
  const Vector<T> at_once = chances_of_finishing_at_once<T>(chain_, reach_);
  auto& chances = finish_chances_.emplace(digits == Digits::all ? system().finest(at_once)
                                                                : system().totals(at_once));
  for (State state = 0; state < chain_.size(); ++state) {
    if (reach_.must_finish[state]) chances.parts[state] = chances.scale;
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
  if (!reach_.transient[start_]) return Vector<T>::unit(chain_.size(), start_);
  return outflow<T>(chain_, reach_.transient, visits());
}

template <class T>
Solution<T> Absorption<T>::remaining(const Flags& counted) {
  System<T>& equations = system();
  if constexpr (is_exact<T>) {
    // The variance will need the visits, and a long solve is worth a second thread.
    constexpr double worth_a_thread = 3e6;
    Solution<T> totals;
    const bool finds_visits = !visits_ && equations.solve_cost() > worth_a_thread;
    solved_.work().for_blocks(finds_visits ? 2 : 1, [&](std::size_t side, std::size_t /*worker*/) {
      if (side == 0) totals = equations.counts(counted);
      if (side == 1) visits();
    });
    return totals;
  } else {
    return equations.counts(counted);
  }
}

template <class T>
Estimate<T> Absorption<T>::mean(const Solution<T>& remaining) const {
  // The last term lets the bound hold against the true mean rounded to a double as well.
  return {remaining[start_], reach_.transient[start_] ? remaining.error + 2 * roundoff_of<T> : 0};
}

template <class T>
Estimate<T> Absorption<T>::variance(const Flags& counted, const Solution<T>& remaining) {
  if constexpr (is_exact<T>) {
    // For one start, the visits give the second moment from a solve with shorter fractions.
    const Vector<T>& visited = visits();
    T summed;
    for (State state = 0; state < chain_.size(); ++state) {
      if (counted[state]) add_product(summed, visited.parts[state], remaining.parts[state]);
    }
    return {variance_from_sums(remaining[start_], summed / (visited.scale * remaining.scale))};
  } else {
    return Variances<T>(solved_, system(), counted, remaining, solved_.work()).from(start_);
  }
}

template <class T>
Vector<T> Absorption<T>::rewards_if_finished(const Flags& counted) {
  // Each step counts with the chance that the walk goes on to finish.
  Vector<T> rewards = finish_chances();
  for (State state = 0; state < chain_.size(); ++state) {
    if (!counted[state] || !reach_.transient[state]) rewards.parts[state] = T{};
  }
  return rewards;
}

template <class T>
T Absorption<T>::mean_if_finished(const Flags& counted) {
  const Vector<T> rewards = rewards_if_finished(counted);
  const Solution<T> totals = system().totals(rewards);
  ratio_error_ = std::max(ratio_error_, 1.01 * (totals.error + 2 * chance_error()));
  return totals[start_] / probability();
}

template <class T>
double Absorption<T>::chance_error() const {
  const double error =
      std::max(visits_ ? visits_->error : 0, finish_chances_ ? finish_chances_->error : 0);
  return error > 0 ? error + 8 * roundoff : 0;
}

template <class T>
double Absorption<T>::error() const {
  return system_ ? std::max(system_->worst_error(), ratio_error_) + 16 * roundoff_of<T> : 0;
}

template <class T>
Vector<T> chances_of_finishing_at_once(const Chain& chain, const Reachability& reach) {
  const auto weights = scaled_weights<T>(chain);
  Vector<T> chances(chain.size());
  chances.scale = weights.scale;
  for (State state = 0; state < chain.size(); ++state) {
    Sum<T> chance;
    for (const Edge edge : chain.row(state)) {
      if (reach.transient[state] && reach.goal[edge.to]) chance.add(weights.parts[edge.weight]);
    }
    chances.parts[state] = chance.value();
  }
  return chances;
}

template <class T>
Vector<T> outflow(const Chain& chain, const Flags& inside, const Vector<T>& visits) {
  const auto weights = scaled_weights<T>(chain);
  std::vector<Sum<T>> sums(chain.size());
  for (State state = 0; state < chain.size(); ++state) {
    for (const Edge edge : chain.row(state)) {
      if (!inside[edge.to] && inside[state])
        sums[edge.to].add(visits.parts[state] * weights.parts[edge.weight]);
    }
  }
  Vector<T> arrived(chain.size());
  arrived.scale = weights.scale * visits.scale;
  for (State state = 0; state < chain.size(); ++state) arrived.parts[state] = sums[state].value();
  return arrived;
}

template class Absorption<double>;
template class Absorption<Wide>;
template class Absorption<Rational>;
template Vector<double> chances_of_finishing_at_once(const Chain&, const Reachability&);
template Vector<double> outflow(const Chain&, const Flags&, const Vector<double>&);
template Vector<Wide> outflow(const Chain&, const Flags&, const Vector<Wide>&);

}  // namespace ladders
