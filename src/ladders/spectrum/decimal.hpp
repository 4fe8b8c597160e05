#pragma once

#include <string>

#include "ladders/base/flint.hpp"

namespace ladders {

/// Thrown when a ball is too wide for the digits asked of it, so that precision is raised.
struct TooCoarse : std::exception {};

/// The decimal places at which a number of this modulus has `digits` significant digits.
slong decimal_places(const acb_struct* value, int digits);
/// Rounded to `places`, and so right to within one unit of the last. Zero is `0`.
std::string decimal_text(const arb_struct* value, slong places);
/// To `digits` significant digits, or fewer if that is all of it; `is_whole_value` then says so.
std::string decimal_text(const Rational& value, int digits, bool* is_whole_value = nullptr);

}  // namespace ladders
