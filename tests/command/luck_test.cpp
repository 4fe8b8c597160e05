// Pressing your luck: `bust_on`, and Pig.

#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

using Luck = InFolder;

TEST_F(Luck, PigAloneLastsAsLongAsIsKnown) {
  const Json found = json_of("simulate pig --games 1e4 --seed 1");
  EXPECT_NEAR(found["exact"]["length"]["mean"].get<double>(), 12.545232352, 1e-9);
  EXPECT_NEAR(found["length"]["mean"].get<double>(), 12.545232352, 0.2);
}

TEST_F(Luck, AFileWithItOpensWhole) {
  const std::string text = contents(LADDERS_SOURCE_DIR "/tests/data/format-3-luck.toml");
  EXPECT_EQ(Game::parse(text).to_toml(), in_newest_format(text));
}

TEST_F(Luck, ABustGoesBackAndSetsOffNothing) {
  // The turn begins at the head of a snake, and the best play is to roll on.
  const std::string line = "play pig --squares 20 --jumps 5:2 --at 5 --rolls 2,1";
  const Json moves = json_of(line)["moves"];
  EXPECT_EQ(moves[0]["choices"][0]["option"], "roll");
  EXPECT_EQ(moves[1]["event"], "bust");
  EXPECT_EQ(moves[1]["to"], 5);
  EXPECT_THAT(command(line).out, ::testing::ContainsRegex("again +1 +7 +5 +busts\n"));
}

TEST_F(Luck, OnlyAStopSendsAnotherPieceHome) {
  const std::string line = "play pig --squares 20 --bump --players 2 --rolls 3,3 --strategy first,";
  EXPECT_THAT(command(line + "first").out, HasSubstr("stops, sends player 1 home"));
  EXPECT_EQ(json_of(line + "fastest")["pieces"], Json({3, 3}));
}

TEST_F(Luck, StrategySaysWhenToStopByWhereTheTurnBegan) {
  std::map<int, std::string> from;
  for (const Json found = json_of("strategy pig"); const Json& run : found["runs"])
    from[run["first"]] = run["choice"];
  EXPECT_EQ(from[0], "19+");
  EXPECT_EQ(from[25], "on 43-45, 49-54");
  EXPECT_EQ(from[71], "never");
}

TEST_F(Luck, EveryCommandTakesIt) {
  for (const std::string line :
       {"show", "analyze", "distribution", "position --turn 2", "matrix", "spectrum", "report",
        "race --players 3 --bump", "sweep --vary dice=d4,d8", "sweep --vary add",
        "design --minimize mean --seconds 0.2", "plot strategy -o a.svg", "plot visits -o a.svg"})
    EXPECT_EQ(command(line + " pig --squares 12 --jumps 7:2").status, 0) << line;
}

TEST_F(Luck, DiceThatCannotBustAreNotComparedAsAnotherGame) {
  const std::string varied = " pig --squares 12 --vary dice=d6,2d6";
  const Json rows = json_of("sweep" + varied)["rows"];
  EXPECT_TRUE(rows[0]["mean"].is_number());
  EXPECT_TRUE(rows[1]["mean"].is_null());
  EXPECT_THAT(command("plot length --format svg" + varied).out, HasSubstr("cannot be played"));
}

TEST_F(Luck, OtherRulesAreRefusedByName) {
  for (const std::string other :
       {"--effects 3:again", "--dice-on 3:d4", "--roll-again 6", "--enter-on 6", "--pick 2",
        "--optional-ladders", "--occupied swap", "--occupied back", "--dice 'd6 or d3'"}) {
    EXPECT_THAT(error_of("show pig " + other),
                ::testing::AllOf(HasSubstr("--bust-on cannot be played with"),
                                 HasSubstr(other.substr(0, other.find(' ')))));
  }
  EXPECT_THAT(error_of("show --bust-on 7"), HasSubstr("cannot show"));
  EXPECT_THAT(error_of("show --dice d2 --bust-on 1,2"), HasSubstr("covers every value"));
}

}  // namespace
}  // namespace ladders::testing
