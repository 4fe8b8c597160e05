#pragma once

#include <string>

#include "ladders/base/numbers/flint.hpp"
#include "ladders/decimal.hpp"

namespace ladders {

/// The correct bits that a ball needs for this many significant digits.
slong bits_for_digits(int digits);
/// The decimal places at which a number of this modulus has `digits` significant digits.
slong decimal_places(const acb_struct* value, int digits);
/// Rounded to `places`, and so right to within one unit of the last.
Decimal to_decimal(const arb_struct* value, slong places);
/// To `digits` significant digits, or fewer if that is all of it.
Decimal to_decimal(const Rational& value, int digits);
/// The text of the negative.
std::string negated_text(const std::string& text);

}  // namespace ladders
