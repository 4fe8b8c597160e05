#include "ladders/markov/spectrum/decay.hpp"

#include <algorithm>
#include <cmath>

#include "ladders/base/numbers/decimal.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/markov/linear/system.hpp"

namespace ladders {
namespace {

/// Bounds on the share of long walks that leave in a turn, which is 1 less the decay rate.
struct LeavingShare {
  double low = 1;
  double high = 0;

  double width() const { return high - low; }
};

/// The chain with every step out of a class sent to one new state, so that each class stands alone.
Chain with_classes_apart(const Chain& chain, const Classes& classes) {
  Chain apart = chain;
  for (State state = 0; state < chain.size(); ++state) {
    for (auto k = chain.row_begin[state]; k < chain.row_begin[state + 1]; ++k) {
      if (classes.of_state[chain.edges[k].to] != classes.of_state[state])
        apart.edges[k].to = chain.size();
    }
  }
  apart.add_absorbing_state();
  return apart;
}

/// Inverse iteration in every class at once. For any positive h, and z = h + P h + P^2 h + ... with
/// P the matrix of a turn, the leaving share of a class lies between the least and the greatest of
/// h / z on it (Collatz and Wielandt). z is the next h.
template <class T>
class InverseIteration {
 public:
  InverseIteration(const Chain& apart, const Classes& classes, const Flags& open, Work& work)
      : chain_(apart),
        classes_(classes),
        counted_(both(open, apart.begins_turn)),
        work_(work),
        system_(apart, open, work, {.goal = trusted_error}),
        vector_(Vector<T>::indicator(open)),
        shares_(apart.size()) {}

  LeavingShare run() {
    constexpr double budget = 4e9;
    constexpr double plain_steps = 20;
    const double step_cost =
        system_.solve_cost() + 30.0 * chain_.size() * (std::is_same_v<T, Wide> ? 10 : 1);
    double narrowest = infinity;
    double spent = 0;
    for (int steps = 0, idle = 0; spent < budget || steps < plain_steps;
         ++steps, spent += step_cost) {
      work_.progress("Finding the decay rate", spent / budget);
      const double width = step(false).width();
      idle = width < narrowest ? 0 : idle + 1;
      narrowest = std::min(narrowest, width);
      // Bounds that have stopped closing at a tiny width have come down to the solver's rounding.
      if (width == 0 || (idle >= 3 && width < 1e-11)) break;
      if (steps >= plain_steps && may_shift_) {
        may_shift_ = shifted_step();
        spent += 10 * step_cost;
      }
    }
    return step(true);
  }

 private:
  /// The slowest class decides. Only the `proven` bounds allow for rounding.
  LeavingShare step(bool proven) {
    for (State state = 0; state < chain_.size(); ++state) {
      if (!counted_[state]) vector_.parts[state] = T{};
    }
    Solution<T> next = proven ? system_.finest(vector_) : system_.totals(vector_);
    by_class_.assign(classes_.count(), {});
    std::vector<T> largest(classes_.count());
    for (const State state : states_in(counted_)) {
      const auto index = classes_.of_state[state];
      shares_[state] = to_double(vector_.parts[state] / next.parts[state]);
      by_class_[index] = {std::min(by_class_[index].low, shares_[state]),
                          std::max(by_class_[index].high, shares_[state])};
      largest[index] = std::max(largest[index], next.parts[state]);
    }
    LeavingShare bounds{1, 1};
    for (std::uint32_t index = 0; index < classes_.count(); ++index) {
      if (is_zero(largest[index])) continue;
      bounds = {std::min(bounds.low, by_class_[index].low),
                std::min(bounds.high, by_class_[index].high)};
      for (const State state : classes_.members(index))
        vector_.parts[state] = next.parts[state] / largest[index];
    }
    const double error = proven ? next.error + 2 * roundoff : 0;
    return {bounds.low * (1 - error), std::min(bounds.high * (1 + error), 1.0)};
  }

  /// Noda's step, which only hurries the iteration and proves nothing. With its steps scaled by
  /// z(j) / z(i), the chain loses the share h / z on each state. Taking nearly the least of
  /// those off all of them shifts the eigenvalue that is sought next to zero. Says whether it
  /// worked.
  bool shifted_step() {
    const auto weights = chain_.weights.as<T>();
    const State sink = chain_.size() - 1;
    Flags inside(chain_.size());
    Chain scaled;
    const auto add_edge = [&](State to, double weight) {
      if (!std::isnormal(weight)) return;
      scaled.edges.push_back({to, static_cast<std::uint32_t>(scaled.weights.size())});
      scaled.weights.add_double(weight);
    };
    for (State state = 0; state < sink; ++state) {
      const LeavingShare bounds = by_class_[classes_.of_state[state]];
      inside[state] = bounds.width() > 0;
      for (const Edge edge : chain_.row(state).first(inside[state] ? chain_.row(state).size() : 0))
        add_edge(edge.to,
                 to_double(weights[edge.weight] * vector_.parts[edge.to] / vector_.parts[state]));
      if (inside[state] && counted_[state])
        add_edge(sink, shares_[state] - bounds.low + bounds.width() / 1000);
      scaled.end_row();
    }
    scaled.add_absorbing_state();
    try {
      Work quiet({.threads = 1});
      System<T> shifted(scaled, inside, quiet, {.goal = trusted_error, .max_work = 1e9});
      const Solution<T> factors = shifted.totals(Vector<T>::indicator(counted_));
      for (const State state : states_in(inside)) vector_.parts[state] *= factors.parts[state];
      return true;
    } catch (const TooLarge&) {
      return false;
    }
  }

  const Chain& chain_;
  const Classes& classes_;
  /// The open states that begin a turn.
  Flags counted_;
  Work& work_;
  System<T> system_;
  Vector<T> vector_;
  /// h / z, by state and by class.
  std::vector<double> shares_;
  std::vector<LeavingShare> by_class_;
  bool may_shift_ = true;
};

}  // namespace

std::optional<Decimal> decay_rate_by_iteration(const Chain& chain, const Classes& classes,
                                               State start, int digits, Work& work) {
  if (classes.closed[classes.of_state[start]]) return std::nullopt;
  // A state by itself has its chance of staying as its rate. The others need iteration.
  Flags open = reachable_from(chain, start);
  Rational of_single_states;
  for (const State state : states_in(open)) {
    const auto index = classes.of_state[state];
    const bool is_single = classes.members(index).size() == 1;
    open[state] = !classes.closed[index] && !is_single;
    if (classes.closed[index] || !is_single || !chain.begins_turn[state]) continue;
    Rational staying;
    for (const Edge edge : chain.row(state)) {
      if (edge.to == state) staying += chain.weights[edge.weight];
    }
    of_single_states = std::max(of_single_states, staying);
  }
  LeavingShare leaving{1, 1};
  if (std::ranges::count(both(open, chain.begins_turn), 1) > 0) {
    const Chain apart = with_classes_apart(chain, classes);
    open.push_back(0);
    leaving = in_floating_point(
        [&]<class T>() { return InverseIteration<T>(apart, classes, open, work).run(); });
  }
  const Rational low = std::max(of_single_states, 1 - to_rational(leaving.high));
  const Rational high = std::max(of_single_states, 1 - to_rational(leaving.low));
  if (high == of_single_states && leaving.high > 0) return to_decimal(high, digits);

  // The middle is within half the width, and rounding adds half a unit of the last digit.
  const double width = std::max((high - low).to_double(), std::numeric_limits<double>::min());
  const double zeros = std::floor(-std::log10(low.to_double()));
  const int proven =
      static_cast<int>(std::clamp<double>(std::floor(-std::log10(width)) - zeros, 0, digits));
  if (proven < digits) {
    work.warn(fmt::format("the decay rate is only proven to be from {} to {}, so it is {}",
                          low.to_double(), high.to_double(),
                          proven > 0 ? "given to " + counted(proven, "digit") : "left out"));
  }
  if (proven == 0) return std::nullopt;
  // A rate that rounds to few digits is still written with all that are proven.
  return to_decimal((low + high) / 2 - to_rational(width) / 3000, proven);
}

}  // namespace ladders
