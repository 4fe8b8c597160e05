#include "ladders/number.hpp"

#include <cmath>
#include <memory>

#include "ladders/base/numbers/scalar.hpp"

namespace ladders {

Number::Number(Rational exact) : value_(exact.to_double()) {
  if (!std::isnormal(value_) && !is_zero(exact)) *this = beyond_range(to_wide(exact).log10());
  exact_ = std::make_shared<const Rational>(std::move(exact));
}

Number Number::beyond_range(double log10) {
  Number number(log10);
  number.beyond_range_ = true;
  return number;
}

double Number::value() const {
  if (!beyond_range_) return value_;
  return exact_ && value_ < 0 ? exact_->to_double() : undefined;
}

std::optional<double> Number::log10_beyond_range() const {
  return beyond_range_ ? std::optional(value_) : std::nullopt;
}

Number to_number(const Wide& value) {
  const double nearest = value.to_double();
  return std::isinf(nearest) ? Number::beyond_range(value.log10()) : Number(nearest);
}

}  // namespace ladders
