// Playing to win, from the command line.

#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

using Winning = InFolder;

const std::string two_dice = " --dice 'd6 or d3'";

TEST_F(Winning, KnownAnswers) {
  for (const Json& known :
       Json::parse(contents(LADDERS_SOURCE_DIR "/tests/data/playing_to_win.json"))) {
    SCOPED_TRACE(known.dump());
    const std::string line =
        fmt::format("race - --input-format json --strategy {}",
                    fmt::join(known["strategy"].get<std::vector<std::string>>(), ","));
    const Json solved = json_of(line, known["game"].dump());
    const Json played = json_of(line + " --games 2e4 --seed 1", known["game"].dump());
    EXPECT_LE(solved["error_bound"], 1e-10);
    for (const int seat : {0, 1}) {
      const double win = known["win"][seat];
      EXPECT_NEAR(solved["win"][seat], win, solved["error_bound"].get<double>() + 1e-12);
      EXPECT_NEAR(played["win"][seat], win, 0.014);
      EXPECT_EQ(solved["plays_for"][seat],
                known["strategy"][seat] == "best" ? Json("win") : Json());
    }
  }
}

TEST_F(Winning, ClassicAndPigHaveTheirKnownChances) {
  EXPECT_NEAR(json_of("race" + two_dice)["win"][0], 0.5125383076, 1e-10);
  const Json pig = json_of("race pig");
  EXPECT_NEAR(pig["win"][0], 0.5305927253, 1e-10);
  EXPECT_LE(pig["error_bound"], 1e-10);
}

TEST_F(Winning, SolvesProjectEuler232) {
  std::string coins = "0:1,1:1";
  for (int tosses = 2; tosses <= 8; ++tosses)
    coins += fmt::format(" or 0:{},{}:1", (1 << tosses) - 1, 1 << (tosses - 1));
  const Json found =
      json_of("race empty --finish overshoot --strategy first,best --dice '" + coins + "'");
  EXPECT_NEAR(found["win"][1], 0.83648556, 5e-9);
}

TEST_F(Winning, AdviceBeginsWithTheAnswer) {
  const std::string line = "strategy --at 76,78" + two_dice;
  EXPECT_THAT(
      command(line).out,
      ::testing::StartsWith("Roll the d6. You then win 48.7% of the time; with the d3, 43.5%.\n"));
  const Json advice = json_of(line)["advice"];
  EXPECT_EQ(advice["best"], Json::array({"d6"}));
  EXPECT_NEAR(advice["options"][0]["win"], 0.4868937164, 1e-10);
  EXPECT_NEAR(advice["options"][1]["win"], 0.4345799768, 1e-10);
}

TEST_F(Winning, AdviceComesAtEveryMomentOfChoosing) {
  const std::vector<std::pair<std::string, std::string>> answers{
      {"--pick 2 --at 0,0 --rolled 1,5", "Pick the 1. You then win"},
      {"--optional-ladders --at 78,0 --rolled 2", "Climb the ladder. You then win 100"},
      {"--effects '25: go 40 or stay' --at 22,90 --rolled 3", "Choose 'go 40'."},
      {"pig --squares 20 --at 12,19 --began 0", "Roll again."},
      {"pig --squares 40 --at 30,0 --began 0 --rolled 4", "Roll again."},
      {"pig --squares 60 --at 34,0 --began 0", "Stop."},
      {"--enter-on 1 --at waiting,5" + two_dice, "Roll the d3."},
      {"--pick 2 --at 0,0", "There is nothing to choose yet."},
      {"--at 97,0 --rolled 3" + two_dice, "There is nothing to choose here. You win 100"}};
  for (const auto& [options, start] : answers)
    EXPECT_THAT(command("strategy " + options).out, ::testing::StartsWith(start)) << options;
}

// With the other piece held on 2, a step from 1 would free it and be held itself.
const std::string stalling = " empty --squares 4 --dice '0:1 or 1:1' --effects 2:hold";

TEST_F(Winning, APlayerStallsForADrawRatherThanLose) {
  const Json solved = json_of("race --at 1,2 --fractions" + stalling);
  EXPECT_EQ(solved["finish_probability"], "0");
  EXPECT_EQ(json_of("race --at 1,2 --games 10" + stalling)["stuck"], 10);
  EXPECT_THAT(command("strategy --at 1,2" + stalling).out, HasSubstr("counts as half a win"));
  const Json advice = json_of("strategy --at 1,2" + stalling)["advice"];
  EXPECT_EQ(advice["best"], Json::array({"0:1"}));
  EXPECT_EQ(advice["options"][0]["draw"], 1);
  EXPECT_EQ(advice["options"][1]["draw"], 0);
}

TEST_F(Winning, APlayerDoesNotPutOffAWinForEver) {
  for (const char* arithmetic : {"", " --fractions"}) {
    const std::string position = " --at 3,2" + stalling + arithmetic;
    EXPECT_EQ(json_of("strategy" + position)["advice"]["best"], Json::array({"1:1"}));
    EXPECT_EQ(json_of("race" + position)["total_turns"]["median"], 1);
  }
}

TEST_F(Winning, TheWholeStrategyIsToldBesideTheFastest) {
  const Json found = json_of("strategy --players 2" + two_dice);
  for (const Json& match : found["matches"]) {
    const std::string seats =
        fmt::format("{} --strategy {},{}", two_dice, match["first"].get<std::string>(),
                    match["second"].get<std::string>());
    EXPECT_NEAR(match["first_wins"], json_of("race" + seats)["win"][0], 1e-10) << seats;
  }
  EXPECT_EQ(found["matches"].size(), 4);
  EXPECT_THAT(command("strategy --players 2" + two_dice).out,
              ::testing::ContainsRegex("76 +74-79 +d6 +d3 +5.2 points"));
  EXPECT_THAT(command("report -o r.html" + two_dice).status, 0);
  EXPECT_THAT(contents("r.html"), ::testing::AllOf(HasSubstr("74-79"), HasSubstr("plays to win")));
  EXPECT_THAT(command("plot strategy pig --squares 30 --players 2 --format svg").out,
              HasSubstr("total of a turn"));
}

TEST_F(Winning, APlayedGameWatchesTheOtherPiece) {
  const auto first_choice = [](const std::string& options) {
    return json_of("play --players 2 --at 89 --rolls 1" + two_dice +
                   options)["moves"][0]["choices"][0]["option"];
  };
  EXPECT_EQ(first_choice(""), "d3");
  EXPECT_EQ(first_choice(" --strategy fastest"), "d6");
}

TEST_F(Winning, EveryRaceSaysWhatItIsPlayedFor) {
  const std::string game = " empty --squares 9 --jumps 7:2 --pick 2";
  const std::vector<std::pair<std::string, Json>> aims{
      {"race", Json::array({"win", "win"})},
      {"play --players 2 --strategy random,best", Json::array({nullptr, "win"})},
      {"race --players 3 --strategy best,fastest,best", Json::array({"speed", nullptr, "speed"})},
      {"sweep --vary players=2", Json::array({"speed", "speed"})},
      {"design --players 2 --mean 9 --tolerance 9", Json::array({"speed", "speed"})}};
  for (const auto& [line, aim] : aims) {
    EXPECT_EQ(json_of(line + game)["plays_for"], aim) << line;
    EXPECT_THAT(command(line + game).out,
                ::testing::ContainsRegex(aim.back() == "win" ? "plays to win" : "for[ \n]speed"));
  }
  EXPECT_FALSE(json_of("race").contains("plays_for"));
}

TEST_F(Winning, PastALimitARaceIsForSpeedAndSaysSo) {
  for (const std::string line : {"race empty --squares 1500 --dice 'd6 or d3'",
                                 "race empty --squares 9 --dice '0:1e9,1:1 or 0:1e9,2:1'"}) {
    const Outcome outcome = command(line + " --format json");
    EXPECT_THAT(outcome.err, HasSubstr("is for speed, and not to win")) << line;
    EXPECT_EQ(Json::parse(outcome.out)["plays_for"][0], "speed");
    EXPECT_EQ(Json::parse(outcome.out)["win"], json_of(line + " --strategy fastest")["win"]);
  }
}

TEST_F(Winning, BadQuestionsAreRefusedWithTheirCause) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"--players 3", "for 1 or 2"},
      {"--players 2 --at 5", "lists 1 piece"},
      {"--at 1,2,3", "lists 3 pieces"},
      {"--at 100,5", "has won"},
      {"--at 5,101", "--at"},
      {"--at waiting,5", "no piece waits"},
      {"--rolled 3", "both players' squares"},
      {"--at 5,5 --rolled 7", "can show 7"},
      {"--at 5,5 --pick 2 --rolled 3", "a roll has 2 values"},
      {"--at 5,5 --began 2", "--bust-on"},
      {"pig --squares 20 --at 5,5 --began 4", "no rolls lead from 4 to 5"},
      {"goose --at 31,5 --rolled 4", "is held"},
      {"empty --squares 1500 --players 2", "1,200,000 positions"},
      {"--players 2 --fractions", "with --fractions"}};
  for (const auto& [options, words] : faults)
    EXPECT_THAT(error_of("strategy " + options), HasSubstr(words)) << options;
}

}  // namespace
}  // namespace ladders::testing
