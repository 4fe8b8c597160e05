// What a result says of the assumptions under which its figures are true.

#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

TEST(Assumptions, ASweepWarnsOnceOfJumpsThatChainInItsRows) {
  for (const std::string sweep :
       {"--vary add=38:", "--vary add=:47", "empty --squares 20 --effects '3: go 9' --vary add",
        "empty --squares 20 --jumps 18:2 --effects '17: forward 5' --vary finish",
        "empty --squares 20 --dice d2 --jumps 9:2 --effects '5: repeat' --vary dice=d2,d4"}) {
    const std::string warning = command("sweep " + sweep).err;
    EXPECT_THAT(warning, HasSubstr("sources differ")) << sweep;
    EXPECT_EQ(std::ranges::count(warning, '\n'), 1) << sweep;
    EXPECT_EQ(command("sweep --chain-jumps " + sweep).err, "") << sweep;
  }
  EXPECT_EQ(command("sweep --vary add=79:").err, "");
  EXPECT_EQ(command("sweep --vary add").err, "");
}

TEST(Assumptions, EveryCommandTellsOfNearTies) {
  for (const std::string line :
       {"analyze --only moments", "strategy", "simulate --games 10", "race --games 10", "play",
        "distribution --turns 1", "sweep --vary finish"}) {
    EXPECT_THAT(command(line + " empty --squares 2100 --dice 'd6 or 3,4'").err,
                HasSubstr("the first of them is taken"))
        << line;
  }
}

TEST(Assumptions, ARaceWithChoicesSaysThatEachPlayerIgnoresTheOthers) {
  const auto says_so = HasSubstr("Each player ignores the others");
  for (const std::string line :
       {"race --players 3", "race --games 10 --strategy fastest", "play --players 3",
        "sweep --vary players=2", "design --players 2 --mean 9 --tolerance 9"}) {
    EXPECT_THAT(command(line + " empty --squares 20 --dice 'd6 or d3'").out, says_so) << line;
    EXPECT_THAT(command(line + " empty --squares 20").out, Not(says_so)) << line;
  }
}

TEST(Assumptions, ACappedRaceIsNotSaidToHaveNoDraws) {
  EXPECT_THAT(command("race --games 10 --max-turns 2").out,
              HasSubstr("Nobody won 10 races: 10 reached --max-turns."));
}

}  // namespace
}  // namespace ladders::testing
