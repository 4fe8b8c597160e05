#pragma once

#include <algorithm>
#include "ladders/base/numbers/scalar.hpp"
#include "support/games.hpp"

namespace ladders::testing {

inline void expect_within_bound(const Moments& approximate, const Moments& exact) {
  const Rational& truth = *exact.mean.exact();
  if (truth == 0) {
    EXPECT_EQ(approximate.mean.value(), 0);
    return;
  }
  // The double, exactly.
  int exponent = 0;
  Rational computed =
      static_cast<std::int64_t>(std::ldexp(std::frexp(approximate.mean.value(), &exponent), 53));
  for (exponent -= 53; exponent != 0; exponent += exponent < 0 ? 1 : -1)
    computed *= exponent < 0 ? Rational(1, 2) : 2;
  EXPECT_LE(std::abs((computed / truth - 1).to_double()), approximate.error_bound);
  EXPECT_LE(approximate.error_bound, 1e-8);
}

}  // namespace ladders::testing
