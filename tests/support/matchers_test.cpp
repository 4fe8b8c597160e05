#include "ladders/base/numbers/scalar.hpp"
#include "support/games.hpp"

namespace ladders::testing {
namespace {

TEST(Matchers, InfinityIsNearItselfAlone) {
  EXPECT_THAT(infinity, IsNear(infinity, 0.0));
  EXPECT_THAT(1e300, Not(IsNear(infinity, 1e-9)));
  EXPECT_THAT(-infinity, Not(IsNear(infinity, 1e-9)));
  EXPECT_THAT(infinity, Not(IsNear(1e300, 1e-9)));
}

TEST(Matchers, UndefinedIsNearNothing) {
  EXPECT_THAT(undefined, Not(IsNear(undefined, 1.0)));
  EXPECT_THAT(Number(undefined), IsUndefined());
  EXPECT_THAT(Number::beyond_range(400), Not(IsUndefined()));
}

TEST(Matchers, FiguresPastADoubleAreCompared) {
  EXPECT_THAT(Number::beyond_range(400), IsNear(fraction("1e400"), 1e-12));
  EXPECT_THAT(Number::beyond_range(400), Not(IsNear(fraction("1.001e400"), 1e-6)));
  EXPECT_THAT(Number::beyond_range(400), Not(IsNear(infinity, 1e-6)));
}

}  // namespace
}  // namespace ladders::testing
