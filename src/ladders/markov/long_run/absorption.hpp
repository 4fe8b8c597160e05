#pragma once

#include <optional>

#include "ladders/markov/chain/graph.hpp"
#include "ladders/markov/long_run/solved_chain.hpp"

namespace ladders {

/// All digits are for figures whose differences will be taken.
enum class Digits { usual, all };

/// A walk from `start` until it reaches a goal or another closed class. Solves only what is asked
/// for, and each thing once.
template <class T>
class Absorption {
 public:
  Absorption(SolvedChain& solved, const Reachability& reach, State start)
      : solved_(solved), chain_(solved.chain()), reach_(reach), start_(start) {}

  bool is_certain() const { return reach_.must_finish[start_] != 0; }
  bool is_possible() const { return reach_.can_finish[start_] != 0; }
  /// The chance of reaching a goal.
  T probability();
  /// The same, as 0 or 1 only where the graph says so.
  Number reported_probability();
  /// For each state outside the transient ones, the chance that it is the first of them reached.
  Vector<T> arrivals();

  /// Expected visits to each transient state.
  const Solution<T>& visits();
  /// From each state, the chance of reaching a goal. The first call says how finely.
  const Solution<T>& finish_chances(Digits digits = Digits::usual);
  /// From each state, the expected steps taken from `counted` states while still transient.
  Solution<T> remaining(const Flags& counted);

  /// By state, the reward whose total is the `counted` steps of just those walks that finish.
  Vector<T> rewards_if_finished(const Flags& counted);

  /// The next three are of the number of steps taken from `counted` states.
  Estimate<T> mean(const Solution<T>& remaining) const;
  Estimate<T> variance(const Flags& counted, const Solution<T>& remaining);
  /// The walk must be able to finish.
  T mean_if_finished(const Flags& counted);

  /// Bounds the relative error of the chances so far, and of any sum of them.
  double chance_error() const;
  /// The same for every figure so far but the variance.
  double error() const;
  System<T>& system();

 private:
  SolvedChain& solved_;
  const Chain& chain_;
  const Reachability& reach_;
  State start_;
  std::shared_ptr<System<T>> system_;
  std::optional<Solution<T>> visits_;
  std::optional<Solution<T>> finish_chances_;
  double ratio_error_ = 0;
};

/// From each transient state, the chance that the next step reaches a goal.
template <class T>
Vector<T> chances_of_finishing_at_once(const Chain& chain, const Reachability& reach);

/// For each state that is not `inside`, what flows into it from those that are, given their visits.
template <class T>
Vector<T> outflow(const Chain& chain, const Flags& inside, const Vector<T>& visits);

}  // namespace ladders
