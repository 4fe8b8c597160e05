// A figure that is left out for want of precision says so, and does not blame time.

#include "support/games.hpp"

namespace ladders::testing {
namespace {

TEST(Precision, AVarianceThatIsLostInRounding) {
  // Two routes of one length, and a shortcut that is all but never taken.
  constexpr std::size_t last = 2100;
  const Rational rare = fraction("1e-60");
  std::vector<MarkovChain::Entry> steps{
      {0, 1, Rational(1, 3)}, {0, 2, Rational(2, 3)}, {1, 3, 1},
      {2, 3, 1 - rare},       {2, 4, rare},           {last, last, 1}};
  for (std::size_t state = 3; state < last; ++state) steps.push_back({state, state + 1, 1});
  Warnings warnings;
  const auto found = analyze(MarkovChain(last + 1, steps), {.from = "0"}, warnings.context());
  EXPECT_THAT(found.from.value().variance_steps_to_absorption, IsUndefined());
  EXPECT_THAT(warnings.text, HasSubstr("too small beside its mean to be told from rounding"));
}

TEST(Precision, AQuantileOfARaceThatMayNeverBeReached) {
  // Half of all pieces are trapped, and the board is too large to show that in fractions.
  Warnings warnings;
  const Race found =
      race(game_of("empty --squares 100000 --dice d2 --jumps 1:10,11:10,12:10,2:99990"), {},
           warnings.context());
  EXPECT_THAT(found.finish_probability, IsNear(0.75, 1e-12));
  EXPECT_THAT(warnings.text, HasSubstr("the quantile at 3/4 is too near the chance of finishing"));
}

}  // namespace
}  // namespace ladders::testing
