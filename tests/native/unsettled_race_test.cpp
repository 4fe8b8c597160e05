#include <gtest/gtest.h>

#include <numbers>

#include "ladders/race.hpp"
#include "support/command_line.hpp"
#include "support/games.hpp"

namespace ladders::testing {
namespace {

TEST(UnsettledRaces, KeepTheirQuantiles) {
  // Each piece goes round a loop of ten squares, which it leaves once in 1e7 laps. So the race
  // never settles, and its length is all but exponential.
  const Race found = race(game_of("empty --squares 30 --dice 1:1,2:1e-7 --jumps 10:0"));
  EXPECT_NEAR(found.total_turns.mean.value(), 1e8, 100);
  EXPECT_NEAR(found.total_turns.median.value().value(), 1e8 * std::numbers::ln2, 100);
}

}  // namespace
}  // namespace ladders::testing
