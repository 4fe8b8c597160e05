#pragma once

#include <optional>

#include "ladders/chain/graph.hpp"
#include "ladders/chain/system.hpp"

namespace ladders {

template <class T>
struct Estimate {
  T value{};
  /// Bounds the relative error.
  double error = 0;
};

/// A walk from `start` until it reaches a goal or another closed class. Solves only what is asked
/// for, and each thing once.
template <class T>
class Absorption {
 public:
  Absorption(const Chain& chain, const Fate& fate, State start, Work& work);

  bool is_certain() const { return fate_.must_finish[start_] != 0; }
  bool is_possible() const { return fate_.can_finish[start_] != 0; }
  /// The chance of reaching a goal.
  T probability();
  /// The same, as 0 or 1 only where the graph says so.
  Number reported_probability();
  /// For each state outside the transient ones, the chance that it is the first of them reached.
  Vector<T> arrivals();
  /// Bounds the absolute error of any sum of `arrivals`.
  double arrivals_error();

  /// Expected visits to each transient state.
  const Vector<T>& visits();
  /// From each state, the chance of reaching a goal.
  const Vector<T>& finish_chances();
  /// From each state, the expected steps taken from `counted` states while still transient.
  /// Finds `visits` alongside, as the variance needs both.
  Vector<T> remaining(const Flags& counted);

  /// The next three are of the number of steps taken from `counted` states.
  Estimate<T> mean(const Flags& counted, const Vector<T>& remaining);
  /// The walk must be certain to finish.
  T variance(const Flags& counted, const Vector<T>& remaining);
  /// The walk must be able to finish.
  T mean_if_finished(const Flags& counted);

  System<T>& system();

 private:
  Flags among_transient(const Flags& counted) const;

  const Chain& chain_;
  const Fate& fate_;
  State start_;
  Work& work_;
  std::optional<System<T>> system_;
  std::optional<Vector<T>> visits_;
  std::optional<Vector<T>> finish_chances_;
};

/// For each state of a closed class, its share of the turns begun in that class in the long run.
/// `error` bounds the absolute error of each.
template <class T>
Estimate<std::vector<T>> stationary_shares(const Chain& chain, const Classes& classes, Work& work);

}  // namespace ladders
