#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

class CardGames : public InFolder {
 protected:
  void SetUp() override {
    InFolder::SetUp();
    file("colour.toml", R"(squares = 30
[groups]
red = [1, 4, 7, 10, 13, 16, 19, 22, 25, 28]
green = [2, 5, 8, 11, 14, 17, 20, 23, 26, 29]
blue = [3, 6, 9, 12, 15, 18, 21, 24, 27]
[ladders]
5 = 14
[rules]
cards = "next red:4, next green:4, next blue:4, next red 2, go 8"
finish = "overshoot"
)");
  }

  static double mean_of(const std::string& game) {
    return json_of("analyze " + game)["length"]["mean"].get<double>();
  }
};

TEST_F(CardGames, HaveTheirKnownMeans) {
  EXPECT_NEAR(mean_of("colour.toml"), 17.4401451427, 1e-9);
  const std::string fruit = "empty --squares 10 --finish overshoot --cards ";
  for (const char* cards : {"'forward 1, forward 2, forward 3, forward 4, back 2:2, go 0'",
                            "'1, 2, +3, 4 squares, -2, Back 2, go to 0'"})
    EXPECT_NEAR(mean_of(fruit + cards), 15.8019792994, 1e-9) << cards;
  EXPECT_NEAR(mean_of("classic --cards 1,2,3,4,5,6"), mean_of("classic"), 1e-11);
  EXPECT_EQ(mean_of("colour.toml --cards 'red:4, green:4, blue:4, double red, go 8'"),
            mean_of("colour.toml"));
}

TEST_F(CardGames, ColoursMakeGroupsAtAnySize) {
  const std::string painted =
      "empty --jumps 5:14 --finish overshoot --colours Red,green,blue --cards 'red:4, green:4, "
      "blue:4, red 2, go 8' --squares ";
  EXPECT_EQ(mean_of(painted + "30"), mean_of("colour.toml"));
  EXPECT_EQ(command("show " + painted + "30 -o painted.toml").status, 0);
  EXPECT_EQ(mean_of("painted.toml --squares 50"), mean_of(painted + "50"));
  EXPECT_THAT(error_of("show --colours red,gren"), HasSubstr("did you mean 'green'"));
  EXPECT_THAT(error_of("show colour.toml --colours red,pink"),
              HasSubstr("'red' is one of the --groups too"));
  EXPECT_THAT(error_of("show empty --squares 2 --colours red,pink"),
              HasSubstr("more of them than squares"));
}

TEST_F(CardGames, AFileMayListOrCountItsCards) {
  for (const char* cards : {R"([1, 2, 2, "back 1"])", R"({1 = 1, 2 = 2, "back 1" = 1})"})
    EXPECT_EQ(mean_of(file("a.toml", std::string("squares = 9\n[rules]\ncards = ") + cards)),
              mean_of("empty --squares 9 --cards '1, 2:2, back 1'"));
}

TEST_F(CardGames, PlayNamesEachCard) {
  const Json moves = json_of("play colour.toml --drawn 'red 2, green, go 8'")["moves"];
  EXPECT_EQ(moves[0]["roll"], "next red 2");
  EXPECT_EQ(moves[0]["to"], 4);
  EXPECT_EQ(moves[1]["to"], 14);
  EXPECT_EQ(moves[2]["to"], 8);
  EXPECT_THAT(error_of("play colour.toml --drawn pink"),
              HasSubstr("'next pink' is not among the cards"));
  EXPECT_THAT(error_of("play colour.toml --rolls 1"), HasSubstr("--drawn"));
  EXPECT_THAT(error_of("play --drawn red"), HasSubstr("is for a game with --cards"));
  EXPECT_TRUE(json_of("analyze colour.toml")["shortest_game"]["rolls"][0].is_string());
}

TEST_F(CardGames, APlayerMayPickFromTwo) {
  EXPECT_LT(mean_of("colour.toml --pick 2"), mean_of("colour.toml"));
  EXPECT_THAT(command("strategy colour.toml --pick 2 --at 4,4 --drawn 'blue, green'").out,
              ::testing::StartsWith("Play 'next green'."));
  EXPECT_THAT(command("strategy colour.toml --pick 2").out, HasSubstr("next green > "));
}

TEST_F(CardGames, TheyAndDiceTakeEachOthersPlace) {
  EXPECT_FALSE(json_of("show colour.toml")["game"]["rules"].contains("dice"));
  EXPECT_EQ(mean_of("colour.toml --dice d6"),
            mean_of("empty --squares 30 --jumps 5:14 --finish overshoot"));
  EXPECT_THAT(error_of("show --dice d6 --cards 1,2"), HasSubstr("keep one of the two"));
}

TEST_F(CardGames, WhatCannotBePlayedIsRefused) {
  for (const auto& [options, cause] :
       std::map<std::string, std::string>{{"--roll-again 6", "cannot be played with roll_again"},
                                          {"--pieces 2", "cannot be played with pieces"},
                                          {"--cards 'red or blue'", "offers no choice"},
                                          {"--cards 'rde, blue'", "no group 'rde'"},
                                          {"--cards 'go 31'", "leads off the board"},
                                          {"--cards '1, hold'", "but not a card"},
                                          {"--cards again", "a turn could never end"},
                                          {"--cards ,", "there are no cards"}})
    EXPECT_THAT(error_of("show colour.toml " + options), HasSubstr(cause));
  EXPECT_THAT(command("analyze colour.toml --finish exact").out, HasSubstr("overshoot"));
}

TEST_F(CardGames, EveryCommandTakesThem) {
  for (const std::string line :
       {"show", "play --seed 1 --players 3", "simulate --games 100", "distribution",
        "position --turn 3", "matrix", "race --players 3 --bump", "sweep --vary remove",
        "sweep --vary add", "sweep --vary dice=d4,d6", "design --mean 15 --tolerance 0.5 --seed 1",
        "plot board --paper a4 -o a.svg", "plot length -o a.svg", "report -o a.html"}) {
    const Outcome outcome = command(line + " colour.toml");
    EXPECT_EQ(outcome.status, 0) << line << ": " << outcome.err;
    EXPECT_THAT(outcome.out, Not(HasSubstr("dice are"))) << line;
  }
}

}  // namespace
}  // namespace ladders::testing
