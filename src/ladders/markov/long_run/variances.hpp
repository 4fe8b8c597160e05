#pragma once

#include <memory>
#include <optional>

#include "ladders/markov/long_run/solved_chain.hpp"

namespace ladders {

/// With t the expected count from a state, and s the expected sum of t over the states counted,
/// the second moment is 2 s - t.
template <class T>
T variance_from_sums(const T& mean, const T& summed_means) {
  return T(2) * summed_means - mean - mean * mean;
}

/// From each state, the variance of the number of steps that a walk takes from `counted` states
/// before it leaves a system. One formula cancels where all walks are of much the same length, and
/// the other where they are astronomically long, so their bounds choose between them.
template <class T>
class Variances {
 public:
  /// `means` are the expected counts. Warnings go to `work`.
  Variances(SolvedChain& solved, System<T>& system, const Flags& counted, const Solution<T>& means,
            Work& work)
      : solved_(solved),
        chain_(solved.chain()),
        system_(system),
        counted_(counted),
        means_(means),
        work_(work) {}

  /// Warns or throws as a `System` does.
  Estimate<T> from(State start);

 private:
  /// The most that the errors of the means could add to any state's spread, and as a share of it.
  struct Noise {
    T absolute{};
    double relative = 0;

    void include(const Noise& other) {
      absolute = std::max(absolute, other.absolute);
      relative = std::max(relative, other.relative);
    }
  };
  struct Spreads {
    Solution<T> totals;
    Noise noise;
  };

  Estimate<T> by_second_moment(State start);
  Estimate<T> by_spreads(State start);
  /// The variance of the mean of the state that follows this one.
  T spread_after(State state, const std::vector<T>& weights, Noise& noise) const;
  Spreads add_up_spreads();
  bool has_fixed_count(State start);
  std::optional<Estimate<T>> by_fractions(State start);

  SolvedChain& solved_;
  const Chain& chain_;
  System<T>& system_;
  const Flags& counted_;
  const Solution<T>& means_;
  Work& work_;
  std::optional<Solution<T>> summed_means_;
  std::optional<Spreads> spreads_;
  std::optional<Flags> count_varies_;
  std::vector<Rational> exact_;
};

}  // namespace ladders
