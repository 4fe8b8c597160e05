#pragma once

#include "ladders/base/work/work.hpp"
#include "ladders/markov/chain/chain.hpp"

namespace ladders {

/// By state, how far a vector is from satisfying the exact equations.
struct Residual {
  std::vector<double> values;
  /// Bounds the error of each value, from its own rounding and that of the chain's probabilities.
  std::vector<double> slack;

  /// Of the vector of zeros, for the right side `b`.
  explicit Residual(const std::vector<double>& b);
  double largest(State state) const { return std::abs(values[state]) + slack[state]; }
};

/// The matrix I - Q of a chain's steps among the `inside` states, in extended precision. Its
/// diagonal is taken as the sum of the chances of moving, since 1 - q would lose their digits.
class Equations {
 public:
  Equations(const Chain& chain, const Flags& inside, Work& work)
      : chain_(chain), inside_(inside), weights_(chain.weights.as<Extended>()), work_(work) {}

  /// Takes (I - Q) x, or if `transposed` x (I - Q), off a residual. Outside, x must be zero.
  void subtract(Residual& residual, const std::vector<double>& x, bool transposed) const;
  /// The chance of moving to another state.
  double diagonal(State state) const;
  const Flags& inside() const { return inside_; }

 private:
  void subtract_column(Residual& residual, const std::vector<double>& x) const;
  void subtract_row(Residual& residual, const std::vector<double>& x) const;

  const Chain& chain_;
  const Flags& inside_;
  std::vector<Extended> weights_;
  Work& work_;
};

}  // namespace ladders
