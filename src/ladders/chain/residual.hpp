#pragma once

#include "ladders/chain/chain.hpp"

namespace ladders {

/// By state, how far a vector is from satisfying the exact equations.
struct Residual {
  std::vector<double> values;
  /// Bounds the error of each value, from its own rounding and that of the chain's probabilities.
  std::vector<double> slack;

  double largest(State state) const { return std::abs(values[state]) + slack[state]; }
};

/// The matrix I - Q of a chain's steps among the `inside` states, in extended precision. Its
/// diagonal is taken as the sum of the chances of moving, since 1 - q would lose their digits.
class Equations {
 public:
  Equations(const Chain& chain, const Flags& inside)
      : chain_(chain), inside_(inside), weights_(chain.weights_as<Extended>()) {}

  /// b - (I - Q) x, or if `transposed` b - x (I - Q). Outside, x is zero and so is the result.
  Residual residual(const std::vector<double>& b, const std::vector<double>& x,
                    bool transposed) const;
  /// The chance of moving to another state.
  double diagonal(State state) const;
  const Flags& inside() const { return inside_; }

 private:
  void column_residual(const std::vector<double>& b, const std::vector<double>& x,
                       Residual& result) const;
  void row_residual(const std::vector<double>& b, const std::vector<double>& x,
                    Residual& result) const;

  const Chain& chain_;
  const Flags& inside_;
  std::vector<Extended> weights_;
};

}  // namespace ladders
