#include "ladders/markov/evolution/steady_state.hpp"

#include <algorithm>
#include <cmath>

#include "ladders/base/work/limits.hpp"
#include "ladders/markov/long_run/stationary.hpp"

namespace ladders {

SteadyState::SteadyState(SolvedChain& solved, const Flags* matter, double max_work)
    : chain_(solved.chain()),
      work_(solved.work()),
      max_work_(max_work),
      classes_(matter != nullptr ? std::nullopt : std::optional(Classes(chain_))),
      watch_(solved, classes_ ? classes_->transient() : *matter, max_work) {}

std::optional<double> SteadyState::leap(std::vector<double>& mass, std::int64_t turns,
                                        std::int64_t steps, double negligible) {
  const auto length = static_cast<double>(turns);
  std::optional<Tail> tail = watch_.look(mass, steps, negligible);
  const bool is_gone = tail && length >= tail->gone_after;
  if (!tail || !(is_gone || tail->is_geometric)) return std::nullopt;

  const Extended log_survival = is_gone ? -infinity : tail->log_survival(length);
  const Extended survival = std::exp(log_survival);
  const Extended departed = -std::expm1(log_survival);
  for (double& exit : tail->exits) exit = static_cast<double>(exit * departed);
  std::vector<double> later = mass;
  std::optional<double> error = 0;
  if (classes_) {
    error = turn_closed_classes(later, tail->exits, turns, steps, negligible);
    if (!error) return std::nullopt;
  } else {
    for (State state = 0; state < chain_.size(); ++state) later[state] += tail->exits[state];
  }
  for (State state = 0; state < chain_.size(); ++state) {
    if (watch_.inside()[state]) later[state] = static_cast<double>(later[state] * survival);
  }
  mass = std::move(later);
  return *error + (is_gone ? tail->error : tail->error_after(length));
}

std::optional<double> SteadyState::turn_closed_classes(std::vector<double>& mass,
                                                       const std::vector<double>& exits,
                                                       std::int64_t turns, std::int64_t steps,
                                                       double negligible) {
  double error = 0;
  for (std::uint32_t index = 0; index < classes_->count(); ++index) {
    if (!classes_->closed[index]) continue;
    std::vector<State> resting;
    Sum<double> arriving;
    for (const State state : classes_->members(index)) {
      if (chain_.begins_turn[state]) resting.push_back(state);
      arriving.add(exits[state]);
    }
    if (resting.size() == 1) {
      mass[resting.front()] += arriving.value();
      continue;
    }
    const bool is_empty = std::ranges::all_of(resting, [&](State s) { return mass[s] == 0; });
    if (is_empty && arriving.value() == 0) continue;
    const auto* shares = stationary();
    if (shares == nullptr) return std::nullopt;

    // The period's phases each hold an equal part of the stationary distribution. A walk that is
    // within some factor of that on each phase stays so, and moves on by one phase in each turn.
    const std::uint32_t period = periods_->of_class[index];
    std::vector<Sum<double>> in_phase(period);
    for (const State state : resting) in_phase[periods_->phase[state]].add(mass[state]);
    const auto expected = [&](State state, std::int64_t turns_on) {
      const auto phase = (periods_->phase[state] + period - turns_on % period) % period;
      return shares->value[state] * period * in_phase[phase].value();
    };
    for (const State state : resting) {
      // What is still to arrive could be anywhere, so it must be too little to matter.
      const double missed =
          deviation(mass[state], expected(state, 0), negligible) +
          deviation(expected(state, turns) + arriving.value(), expected(state, turns), negligible);
      if (!(missed <= deviation_by_rounding(steps, shares->error))) return std::nullopt;
      error = std::max(error, missed + 2 * shares->error);
    }
    for (const State state : resting) mass[state] = expected(state, turns);
  }
  return error;
}

const Estimate<std::vector<double>>* SteadyState::stationary() {
  if (!periods_) {
    periods_.emplace(chain_, *classes_);
    stationary_ = unless_too_large([&] {
      return in_floating_point([&]<class T>() {
        const auto found = stationary_shares<T>(chain_, *classes_, work_, {.max_work = max_work_});
        Estimate<std::vector<double>> shares{.error = found.error};
        for (const T& share : found.value) shares.value.push_back(to_double(share));
        return shares;
      });
    });
  }
  return stationary_ ? &*stationary_ : nullptr;
}

}  // namespace ladders
