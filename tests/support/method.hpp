#pragma once

#include <hwy/targets.h>
#include <map>
#include "ladders/base/work/limits.hpp"
#include "ladders/markov/chain/labelled_chain.hpp"
#include "ladders/markov/long_run/stationary.hpp"
#include "ladders/solving/analysis/solved_game.hpp"
#include "support/games.hpp"
#include "support/hard_cases.hpp"

namespace ladders::testing {

inline constexpr std::array all_methods{Method::iteration, Method::rows, Method::fronts,
                                        Method::extended};

/// Compares in fractions, so that even a bound of one rounding is put to the test.
inline void expect_within(double found, const Rational& truth, double bound,
                          std::string_view what) {
  const Rational missed = to_rational(found) - truth;
  EXPECT_TRUE(std::max(missed, 0 - missed) <= to_rational(std::min(bound, 1e300)) * truth)
      << what << " is " << found << ", not " << truth.to_double() << ", to within " << bound;
}

inline void expect_all_within(const Solution<double>& found, const Vector<Rational>& truth,
                              std::string_view what) {
  for (State state = 0; state < found.parts.size() && !::testing::Test::HasFailure(); ++state)
    expect_within(found[state], truth[state], found.error + 4 * roundoff, what);
}

/// Counts how each method fares. Only iteration may refuse, and a poor bound must be warned of.
class MethodTrial {
 public:
  template <class Check>
  void run(const Check& check) {
    for (const Method method : all_methods) {
      SCOPED_TRACE(static_cast<int>(method));
      Warnings warnings;
      Work work(warnings.context());
      try {
        const double error = check(SystemOptions{.method = method}, work);
        EXPECT_TRUE(error <= 4 * trusted_error || !warnings.text.empty());
        ++answered[method];
      } catch (const TooLarge&) {
        EXPECT_EQ(method, Method::iteration);
        ++refused;
      }
    }
  }

  std::map<Method, int> answered;
  int refused = 0;
};

}  // namespace ladders::testing
