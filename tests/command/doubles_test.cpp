#include "ladders/solving/simulation/roll_table.hpp"
#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

using Doubles = InFolder;

constexpr auto with_doubles = " --dice 2d6 --roll-again doubles";

double exact_mean(const std::string& game) {
  return json_of("analyze --only moments " + game)["length"]["mean"];
}

TEST_F(Doubles, TheClassicBoardLastsAsLongAsIsKnown) {
  const std::string game = with_doubles;
  EXPECT_NEAR(exact_mean(game + " --finish bounce"), 25.4856916655, 1e-9);
  EXPECT_NEAR(exact_mean(game + " --finish overshoot --streak-limit 3"), 14.2981880543, 1e-9);
}

TEST_F(Doubles, EnteringOnThemTakesSixTurns) {
  EXPECT_NEAR(exact_mean("empty --squares 2 --dice d6+d6 --finish overshoot --enter-on Doubles"),
              6 + 1, 1e-12);
}

TEST_F(Doubles, RollsAreGivenByTheirDice) {
  const std::string line = std::string("play empty") + with_doubles + " --rolls ";
  const Json played = json_of(line + "'2 + 2, 3+1, 12, 7'");
  EXPECT_EQ(played["path"], Json({0, 8, 27}));
  EXPECT_EQ(played["moves"][0]["doubles"], true);
  EXPECT_EQ(played["moves"][1]["doubles"], false);
  EXPECT_THAT(command(line + "2+2,7").out, ::testing::ContainsRegex("1 +2\\+2 +0 +4\n +again +7 "));
  EXPECT_THAT(error_of(line + "4"), HasSubstr("4 could be doubles or not; give the single dice"));
  EXPECT_THAT(error_of(line + "1+7"), HasSubstr("roll 1 is 1+7, which the dice '2d6' cannot show"));
  EXPECT_THAT(error_of(line + "2+"), HasSubstr("lacks a die"));
  EXPECT_EQ(json_of("play empty --dice 2d6 --rolls 2+2")["path"], Json({0, 4}));
  EXPECT_EQ(json_of("play empty --dice 3d6 --rolls 1+2+3")["path"], Json({0, 6}));
}

TEST_F(Doubles, TheShortestGameCanBePlayed) {
  const Game game = game_of(std::string("classic") + with_doubles + " --streak-limit 2");
  const ShortestGame shortest = analyze(game).shortest_game.value();
  const Playthrough played = play(game, {.rolls = shortest.rolls});
  EXPECT_TRUE(played.finished);
  EXPECT_EQ(played.turns, shortest.turns.back());
}

TEST_F(Doubles, AdviceTellsThemFromTheOtherRoll) {
  const Json advice = json_of(std::string("strategy empty --squares 30 --finish overshoot") +
                              with_doubles + " --pick 2 --at 3,9 --rolled 1+3,2+2")["advice"];
  EXPECT_EQ(advice["best"], Json::array({"2+2"}));
  EXPECT_EQ(advice["options"][1]["option"], "1+3");
}

TEST_F(Doubles, TheyAreWrittenAsTheyAreRead) {
  Game game{
      .rules = {.dice = Dice("2d4"), .roll_again = {any_doubles}, .enter_on = {7, any_doubles}}};
  const std::string text = game.to_toml();
  EXPECT_THAT(text, HasSubstr("roll_again = \"doubles\"\nenter_on = [\"doubles\", 7]\n"));
  EXPECT_EQ(Game::parse(text).to_toml(), text);
}

TEST_F(Doubles, TheyNeedTwoLikeDice) {
  for (const std::string dice : {"d6", "3d6", "d6+d4", "d4+d6", "d6-d6", "2d6+1", "2,4,6"})
    EXPECT_THAT(error_of("analyze --roll-again doubles --dice " + dice),
                HasSubstr("--roll-again: doubles need two like dice"));
  EXPECT_THAT(error_of("analyze --dice 2d6 --roll-again dubles"), HasSubstr("numbers, or doubles"));
  EXPECT_THAT(error_of("analyze --dice 2d2 --roll-again doubles,3"), HasSubstr("covers every"));
}

TEST_F(Doubles, TheyStayOnTheTableKernel) {
  const PlayedBoard board{Board(game_of(std::string("classic") + with_doubles))};
  EXPECT_TRUE(RollTable::build(Model(board)).has_value());
}

TEST_F(Doubles, EveryCommandTakesThem) {
  for (const std::string line :
       {"show", "simulate --games 100", "distribution", "position --turn 2", "matrix", "report",
        "race --bump", "race --pieces 2 --squares 12", "play --pieces 2 --rolls 2+2,1+3",
        "strategy --pick 2", "sweep --vary dice=d6,2d4", "design --minimize mean --seconds 0.2",
        "plot board --paper a4 -o a.svg"}) {
    const std::string size = line.find("--squares") == std::string::npos ? " --squares 30" : "";
    const Outcome outcome =
        command(fmt::format("{} empty --finish overshoot{}{}", line, size, with_doubles));
    EXPECT_EQ(outcome.status, 0) << line << ": " << outcome.err;
  }
}

}  // namespace
}  // namespace ladders::testing
