#pragma once

#include <string>

#include "ladders/decimal.hpp"

namespace ladders {

/// The decimal places at which a number of this size has `digits` significant digits.
std::int64_t places_at(double log10_modulus, int digits);
/// To `digits` significant digits, or fewer if that is all of it.
Decimal to_decimal(const Rational& value, int digits);
/// The text of the negative.
std::string negated_text(const std::string& text);

}  // namespace ladders
