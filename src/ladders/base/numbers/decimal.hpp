#pragma once

#include <string>

#include "ladders/base/numbers/flint.hpp"
#include "ladders/results.hpp"

namespace ladders {

/// A number as it is printed: `units` / 10^`places`, where `units` is whole.
struct Decimal {
  Rational units;
  slong places = 0;

  Rational value() const;
  /// With an exponent where there would be many leading zeros. Zero is `0`.
  std::string text() const;
};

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

// A result holds a decimal both as text and as a number. These keep the two in step.

Spectrum::Share share_of_state(std::int32_t state, const Decimal& share,
                               std::optional<Rational> exact = {});
void set_decay_rate(Spectrum& result, const Decimal& rate);

}  // namespace ladders
