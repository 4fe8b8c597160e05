// Jail, and groups of squares, in a game with a finish.

#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

using Jail = InFolder;
using Groups = InFolder;

constexpr auto jail_game =
    " empty --squares 30 --finish overshoot --dice 2d6 --roll-again doubles --effects '8: jail 3'";

Json path_in_jail_game(const std::string& options) {
  return json_of(std::string("play") + jail_game + ' ' + options)["path"];
}

TEST_F(Jail, ItEndsTheTurnAndSetsOffNothing) {
  EXPECT_EQ(path_in_jail_game("--jumps 3:20 --rolls 4+4,1+1,5"), Json({0, 3, 10}));
  EXPECT_EQ(command(std::string("show") + jail_game + " --jumps 3:20").err, "");
}

TEST_F(Jail, DoublesOrTheLastTryFreeAPieceAndEarnNoRoll) {
  EXPECT_EQ(path_in_jail_game("--jail-turns 3 --rolls 4+4,7,7,7"), Json({0, 3, 3, 3, 10}));
  EXPECT_EQ(path_in_jail_game("--jail-turns 3 --rolls 4+4,7,1+1,7"), Json({0, 3, 3, 5, 12}));
  EXPECT_EQ(path_in_jail_game("--jail-turns 1 --rolls 4+4,1+1,7"), Json({0, 3, 5, 12}));
  EXPECT_THAT(command(std::string("play") + jail_game + " --jail-turns 2 --rolls 4+4,7").out,
              ::testing::ContainsRegex("goes to jail on 3\n.* stays in jail\n"));
}

TEST_F(Jail, AStreakCanEndThere) {
  EXPECT_EQ(path_in_jail_game("--streak-limit 2 --streak-penalty 'Jail 20' --jail-turns 2 "
                              "--rolls 1+1,2+2,7,7"),
            Json({0, 20, 20, 27}));
}

TEST_F(Jail, ItIsShared) {
  EXPECT_EQ(
      json_of(std::string("play") + jail_game + " --players 2 --bump --rolls 3,4+4")["pieces"],
      Json({3, 3}));
}

TEST_F(Jail, APieceThereCanBeAskedAbout) {
  // It leaves on a 2, or on its third try, and then has finished.
  const std::string game =
      " empty --squares 4 --dice d2 --roll-again 2 --finish overshoot "
      "--effects '1: jail 3' --jail-turns 3 --fractions";
  EXPECT_EQ(json_of("analyze --at jail" + game)["length"]["mean"], "7/4");
  EXPECT_EQ(json_of("simulate --at jail" + game)["exact"]["length"]["mean"], "7/4");
  EXPECT_NEAR(json_of("simulate --seed 1 --at jail" + game)["length"]["mean"].get<double>(), 1.75,
              0.02);
  const Json advice = json_of("strategy --at jail,3" + game);
  EXPECT_EQ(advice["at"], Json({"jail", 3}));
  EXPECT_EQ(advice["win"][0], "1/2");
  EXPECT_EQ(json_of("race --bump --at jail,3" + game)["win"][0], "1/2");
  EXPECT_THAT(error_of("analyze --at jail"), HasSubstr("this game has no jail"));
  EXPECT_THAT(error_of("analyze empty --effects '1: jail 5; 2: jail 6' --at jail"),
              HasSubstr("several jails"));
}

TEST_F(Jail, EachTryHasAState) {
  const std::string line = std::string("matrix") + jail_game + " --jail-turns 2";
  const Json found = json_of(line);
  EXPECT_EQ(found["states"].back(), Json({{"state", 31}, {"square", 3}, {"wait", 0}, {"jail", 2}}));
  EXPECT_EQ(found["square_to_state"][8], 30);
  EXPECT_TRUE(csv_of(line).contains("3 jail 2"));
}

TEST_F(Jail, WhatMakesNoSenseIsRefused) {
  for (const auto& [options, cause] : std::map<std::string, std::string>{
           {"--jail-turns 3", "nothing sends a piece to one"},
           {"--effects '5: jail 100'", "from 0 to 99"},
           {"--effects '5: go to jail'", "'jail' needs a number"},
           {"--effects '5: jail 7; 7: hold'", "both a jail and a 'hold'"},
           {"--effects '5: jail 7' --jail-turns 101", "from 0 to 100"},
           {"--effects '5: jail 7' --pieces 2", "--pieces cannot be played with 'jail 7'"},
           {"--roll-again 6 --streak-limit 3 --streak-penalty jail", "needs its square"},
           {"--roll-again 6 --streak-limit 3 --streak-penalty 'jail -1'", "from 0 to 99"}})
    EXPECT_THAT(error_of("show empty " + options), HasSubstr(cause));
}

TEST_F(Groups, NextLeadsToASquareAheadOrPastTheLast) {
  const auto end_of = [](const std::string& action, const std::string& finish) {
    return json_of(
        "play empty --squares 20 --groups 'Light  Blue: 9, 4, 2, 15' --rolls 4 --finish " + finish +
        " --effects '4: " + action + "'")["path"][1];
  };
  EXPECT_EQ(end_of("next light blue", "exact"), 9);
  EXPECT_EQ(end_of("Go to the next light blue square", "exact"), 9);
  EXPECT_EQ(end_of("go to the next light blue 2 times", "exact"), 15);
  EXPECT_EQ(end_of("next light blue 3", "exact"), 4);
  EXPECT_EQ(end_of("next light blue 3", "overshoot"), 20);
  EXPECT_EQ(end_of("next light blue 3", "bounce"), 19);
}

TEST_F(Groups, TheyAreWrittenAsTheyAreRead) {
  const Game game{.effects = {{3, "next \"Größe\""}},
                  .groups = {{"\"Größe\"", {7, 5}}, {"red", {1}}}};
  const std::string text = game.to_toml();
  EXPECT_THAT(text, HasSubstr("\nred = [1]\n"));
  EXPECT_EQ(Game::parse(text).to_toml(), text);
}

TEST_F(Groups, FaultsAreNamed) {
  for (const auto& [options, cause] : std::map<std::string, std::string>{
           {"--effects '5: next red'", "there is no group 'red'; list its squares in --groups"},
           {"--effects '5: next raiway' --groups railway:7", "did you mean 'railway'?"},
           {"--effects '5: next 2'", "needs the name"},
           {"--groups 'red: 101'", "from 0 to 100"},
           {"--groups 'red: 1; Red: 2'", "given twice"},
           {"--groups 'red or blue: 1'", "no effect could name"},
           {"--groups 1,2", "has no name"}})
    EXPECT_THAT(error_of("show empty " + options), HasSubstr(cause));
}

}  // namespace
}  // namespace ladders::testing
