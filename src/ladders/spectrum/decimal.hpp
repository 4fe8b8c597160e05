#pragma once

#include <string>

#include "ladders/base/flint.hpp"

namespace ladders {

/// The correct bits that a ball needs for this many significant digits.
slong bits_for_digits(int digits);
/// The decimal places at which a number of this modulus has `digits` significant digits.
slong decimal_places(const acb_struct* value, int digits);
/// Rounded to `places`, and so right to within one unit of the last. Zero is `0`.
std::string decimal_text(const arb_struct* value, slong places);
/// The text of the negative.
std::string negated_text(const std::string& text);
/// To `digits` significant digits, or fewer if that is all of it; `is_whole_value` then says so.
std::string decimal_text(const Rational& value, int digits, bool* is_whole_value = nullptr);

}  // namespace ladders
