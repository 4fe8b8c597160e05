#pragma once

#include <exception>
#include <optional>

#include "ladders/base/work/limits.hpp"

namespace ladders {

/// A figure that is computed once. If it is refused as too large, the refusal is remembered too,
/// and only a larger budget tries again.
template <class Figure>
class Remembered {
 public:
  template <class Compute>
  const Figure& get(double budget, const Compute& compute) {
    if (figure_) return *figure_;
    if (refusal_ && budget <= refused_budget_) std::rethrow_exception(refusal_);
    try {
      return figure_.emplace(compute());
    } catch (const TooLarge&) {
      refusal_ = std::current_exception();
      refused_budget_ = budget;
      throw;
    }
  }

 private:
  std::optional<Figure> figure_;
  std::exception_ptr refusal_;
  double refused_budget_ = 0;
};

}  // namespace ladders
