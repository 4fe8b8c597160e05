#pragma once

#include <cstdint>
#include <string>

#include "ladders/number.hpp"

namespace ladders {

/// A number to so many decimal places: `units` / 10^`places`, where `units` is whole.
struct Decimal {
  Rational units;
  std::int64_t places = 0;

  Rational value() const;
  /// With an exponent where there would be many leading zeros. Zero is `0`.
  std::string text() const;
};

}  // namespace ladders
