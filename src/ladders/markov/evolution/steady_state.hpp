#pragma once

#include "ladders/markov/chain/graph.hpp"
#include "ladders/markov/evolution/tail.hpp"

namespace ladders {

/// Carries a distribution over any number of turns at once, where it can prove how: what is among
/// the transient states must be geometric or else gone by then, and each closed class stationary.
class SteadyState {
 public:
  /// If only the states that `matter` are of interest, what leaves those stays where it arrives.
  SteadyState(SolvedChain& solved, const Flags* matter, double max_work);

  /// `steps` and `negligible` are as for `TailWatch::look`. Gives a bound on the relative error of
  /// each chance; or nothing, and leaves `mass` as it was.
  std::optional<double> leap(std::vector<double>& mass, std::int64_t turns, std::int64_t steps,
                             double negligible);

 private:
  std::optional<double> turn_closed_classes(std::vector<double>& mass,
                                            const std::vector<double>& exits, std::int64_t turns,
                                            std::int64_t steps, double negligible);
  const Estimate<std::vector<double>>* stationary();

  const Chain& chain_;
  Work& work_;
  double max_work_;
  /// Unset where the closed classes do not matter.
  std::optional<Classes> classes_;
  TailWatch watch_;
  std::optional<Periods> periods_;
  std::optional<Estimate<std::vector<double>>> stationary_;
};

}  // namespace ladders
