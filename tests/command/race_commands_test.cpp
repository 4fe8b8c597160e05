#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

TEST(PlayARace, EachRuleActsOnPiecesThatMeet) {
  const auto played = [](const std::string& rule) {
    return json_of("play empty --players 3 --rolls 5,2,1,1,4 --occupied " + rule);
  };
  EXPECT_EQ(played("share")["pieces"], Json({6, 6, 1}));
  EXPECT_EQ(played("bump")["pieces"], Json({0, 6, 1}));
  EXPECT_EQ(played("swap")["pieces"], Json({2, 6, 1}));
  EXPECT_EQ(played("back")["pieces"], Json({6, 2, 1}));

  const Json swapped = played("swap");
  EXPECT_EQ(swapped["moves"][4]["seat"], 2);
  EXPECT_EQ(swapped["moves"][4]["meeting"], Json::parse(R"({"square":6,"seats":[1],"to":2})"));
  EXPECT_EQ(swapped["moves"][3]["meeting"], nullptr);
  EXPECT_EQ(swapped["path"], Json({0, 5, 2, 1, 6, 6}));
  EXPECT_EQ(swapped["rounds"], 2);
  EXPECT_EQ(swapped["winner"], nullptr);
}

TEST(PlayARace, TextTellsOfMeetingsAndOfTheWinner) {
  const auto text = [](const std::string& rule) {
    return command("play empty --squares 9 --players 2 --rolls 3,3,6,6 --occupied " + rule).out;
  };
  EXPECT_THAT(text("bump"), ::testing::AllOf(HasSubstr("sends player 1 home"),
                                             HasSubstr("Player 2 wins after 4 turns")));
  EXPECT_THAT(text("swap"), HasSubstr("swaps with player 1"));
  EXPECT_THAT(text("back"), HasSubstr("finds player 1 on 3, goes back"));
  EXPECT_THAT(command("play empty --rolls 3").out,
              ::testing::ContainsRegex("Turn +Roll +From +To\n +1 +3 +0 +3\n"));
}

TEST(PlayARace, AHeldPieceIsFreedByTheNextAndAllHeldIsADraw) {
  const std::string game = "play empty --effects '3: hold; 5: hold' --players 2 ";
  const Json freed = json_of(game + "--rolls 3,1,2,4");
  EXPECT_EQ(freed["pieces"], Json({7, 3}));
  EXPECT_EQ(freed["turns"], 5);
  EXPECT_EQ(json_of(game + "--rolls 3,5")["stuck"], true);
  EXPECT_THAT(command(game + "--rolls 3,5").out, HasSubstr("A draw after 2 turns"));
  EXPECT_EQ(json_of("play empty --dice d1 --bump --players 2")["stuck"], true);
}

TEST(PlayARace, TheCapCountsRoundsAndAtPlacesTheFirstPiece) {
  const Json played = json_of("play empty --dice d1 --players 3 --max-turns 4 --at 50");
  EXPECT_EQ(played["pieces"], Json({54, 4, 4}));
  EXPECT_EQ(played["turns"], 12);
  EXPECT_THAT(error_of("play --players 101"), HasSubstr("--players"));
}

TEST(SweepPlayers, ARaceTooLargeToSolveIsPlayedAndSaysSo) {
  const Outcome found = command("sweep --bump --vary players=2,6 --format json");
  const Json rows = Json::parse(found.out)["rows"];
  EXPECT_EQ(rows[0]["games"], nullptr);
  EXPECT_EQ(rows[1]["games"], 1'000'000);
  EXPECT_THAT(found.err, HasSubstr("races of 6 players are too large to solve"));
}

TEST(Leads, AreOnlyGivenWhenAskedForInAPlayedRace) {
  EXPECT_FALSE(json_of("race --games 100").contains("lead_changes"));
  const Json found = json_of("race empty --dice d1 --squares 9 --games 100 --leads");
  EXPECT_EQ(found["lead_changes"], 0);
  EXPECT_EQ(found["comebacks"], 0);
  EXPECT_EQ(found["total_rolls"]["mean"], 17);
  EXPECT_THAT(error_of("race --leads"), HasSubstr("add --games 1e5"));
}

}  // namespace
}  // namespace ladders::testing
