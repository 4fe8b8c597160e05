#pragma once

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/base/work/work.hpp"

namespace ladders {

/// A figure with a bound on its relative error.
template <class T>
struct Estimate {
  T value{};
  double error = 0;
};

/// Tables print up to seven digits, so a bound above this needs a warning.
inline constexpr double trusted_error = 1e-7;
/// A figure with a bound above this is not given at all.
inline constexpr double useless_error = 1e-2;

/// Turns a bound that is relative to a computed value into one that is relative to the true value.
inline double relative_to_truth(double bound) {
  return bound < 0.5 ? 1.01 * bound / (1 - bound) : infinity;
}

/// `some FIGURES are only proven to ...`, in a power of ten so that many solves give one warning.
std::string poor_bound_warning(std::string_view figures, double bound);

/// Warns if the bound is above `trusted_error`, and throws `TooLarge` if it proves next to nothing.
void judge_error(double bound, Work& work);

}  // namespace ladders
