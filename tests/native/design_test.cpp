#include "support/design.hpp"

namespace ladders::testing {
namespace {

TEST(TableDesigns, ARaceHasItsMeanInFractions) {
  const Design found =
      patiently({.squares = 20}, {.mean = 16, .tolerance = 0.1, .players = 2, .fractions = true});
  EXPECT_EQ(*found.mean.exact(), *race(found.game, {.fractions = true}).total_turns.mean.exact());
}

}  // namespace
}  // namespace ladders::testing
