#pragma once

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/base/words/message.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/markov/linear/accuracy.hpp"

namespace ladders {

/// Adds up rewards of either sign, each times a weight such as its visits. Gains and costs are kept
/// apart, so that the bound allows for their cancelling.
template <class T>
class RewardSum {
 public:
  void add(const T& weight, const Rational& reward) {
    if (is_zero(reward)) return;
    if (reward > 0) return gains_.add(weight * from_rational<T>(reward));
    costs_.add(weight * from_rational<T>(0 - reward));
  }

  /// With a bound on its absolute error, given one on the relative error of each weight. Throws
  /// `TooLarge` if no double can hold it.
  Estimate<Number> total(double error) const {
    if constexpr (is_exact<T>) {
      return {gains_.value() - costs_.value()};
    } else {
      const double gains = to_double(gains_.value());
      const double costs = to_double(costs_.value());
      if (!std::isfinite(gains + costs))
        fail<TooLarge>("`rewards`: their sum is past the range of a double; use `fractions=true`");
      return {gains - costs, (gains + costs) * (error + 8 * roundoff)};
    }
  }

 private:
  Sum<T> gains_;
  Sum<T> costs_;
};

}  // namespace ladders
