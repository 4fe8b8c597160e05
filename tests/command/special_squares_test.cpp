#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

using SpecialCommands = InFolder;

std::filesystem::path data_file(const char* name) {
  return std::filesystem::path(LADDERS_SOURCE_DIR) / "tests" / "data" / name;
}

TEST_F(SpecialCommands, KnownAnswers) {
  for (const Json& known : Json::parse(contents(data_file("special_squares.json")))) {
    const std::string game = known["game"].dump();
    SCOPED_TRACE(game);
    if (!known.contains("players")) {
      const Json found = json_of("analyze - --input-format json --fractions", game);
      EXPECT_EQ(found["finish_probability"], known["finish_probability"]);
      EXPECT_EQ(found["length"]["mean_if_finished"], known["mean_if_finished"]);
      continue;
    }
    const Json found =
        json_of("race - --input-format json --players " + known["players"].dump(), game);
    for (std::size_t seat = 0; seat < known["win"].size(); ++seat)
      EXPECT_NEAR(found["win"][seat], known["win"][seat], 1e-10);
    EXPECT_NEAR(found["rounds"]["mean_if_finished"], known["rounds_mean_if_finished"], 1e-7);
  }
}

TEST_F(SpecialCommands, GooseSaysThatTwoPlayersMayDraw) {
  EXPECT_THAT(command("race goose").out, HasSubstr("22.64% of races are draws"));
  const Json played = json_of("race goose --games 20000 --seed 1");
  EXPECT_EQ(played["capped"], 0);
  EXPECT_NEAR(played["stuck"], 0.2264 * 20000, 300);
  const std::string page = command("report goose --games 100 -o -").out;
  EXPECT_THAT(page, HasSubstr("Nobody wins 22.64% of games"));
  EXPECT_LT(page.find("Who wins the race?"), page.find("How long is a game played alone?"));
}

TEST_F(SpecialCommands, PlayNarratesEffectsAndMissedTurns) {
  const std::string text = command("play goose --at 5 --rolls 4,6,12,2").out;
  EXPECT_THAT(text, HasSubstr("lands on the goose at 9, flies on to 13"));
  EXPECT_THAT(text, HasSubstr("lands on the inn at 19, must miss a turn"));
  EXPECT_THAT(text, HasSubstr("misses the turn"));
  const Json found = json_of("play goose --at 5 --rolls 4,6,12");
  EXPECT_EQ(found["path"], Json({5, 13, 19, 19, 31}));
  EXPECT_EQ(found["stuck"], true);
  EXPECT_EQ(found["moves"][0]["effects"],
            Json::parse(R"([{"square":9,"action":"repeat","to":13}])"));
  EXPECT_THAT(error_of("play goose --rolls 9"), HasSubstr("cannot show from square 0"));
}

TEST_F(SpecialCommands, StatesThatOweTurnsComeLast) {
  const std::string game = " empty --squares 4 --dice d1 --enter-on 1 --effects '2: miss 2'";
  EXPECT_EQ(json_of("matrix" + game)["states"].dump(), Json::parse(R"([
    {"state":0,"square":0,"wait":0}, {"state":1,"square":1,"wait":0}, {"state":2,"square":2,"wait":0},
    {"state":3,"square":3,"wait":0}, {"state":4,"square":4,"wait":0}, {"state":5,"square":null,"wait":0},
    {"state":6,"square":2,"wait":1}, {"state":7,"square":2,"wait":2}])")
                                                           .dump());
  const Json found = json_of("analyze --fractions" + game);
  EXPECT_EQ(found["length"]["mean"], "7");
  EXPECT_EQ(found["length"]["mean_rolls"], "5");
  EXPECT_EQ(found["squares"][2]["visits"], "3");
  EXPECT_EQ(found["squares"][2]["remaining"], "2");
  EXPECT_EQ(command("matrix -o game.tra" + game).status, 0);
  EXPECT_EQ(json_of("chain game.tra --target square_2_wait_1")["from"]["target"]["mean_steps"], 4);
}

TEST_F(SpecialCommands, FormatTwoOpensWhole) {
  const auto path = data_file("format-2.toml");
  EXPECT_EQ(Game::load(path).to_toml(), in_newest_format(contents(path)));
  const Json game = json_of("show -", contents(path))["game"];
  EXPECT_EQ(json_of("show - --input-format json", game.dump())["game"], game);
}

TEST_F(SpecialCommands, OptionsSetTheirSquaresAndKeepTheRest) {
  const Json game = json_of(
      "show goose --effects '31: ; 7: Miss \u00a02' --captions '7: Wait; then go' --bump")["game"];
  EXPECT_FALSE(game["effects"].contains("31"));
  EXPECT_EQ(game["effects"]["52"], "hold");
  EXPECT_EQ(game["effects"]["7"], "miss 2");
  EXPECT_EQ(game["captions"]["7"], "Wait; then go");
  EXPECT_EQ(game["rules"]["occupied"], "bump");
  EXPECT_FALSE(game["rules"].contains("bump"));
  EXPECT_EQ(json_of("show - --occupied swap", "[rules]\nbump = true")["game"]["rules"]["occupied"],
            "swap");
}

TEST_F(SpecialCommands, FaultsNameTheSquares) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"--effects '12: bakc 3'",
       "--effects: square 12: 'bakc' is not an action (did you mean 'back'?); write 'miss a turn'"},
      {"--effects '12: back'", "square 12: 'back' needs a number"},
      {"--effects '12: again 2'", "did not expect '2' after 'again'"},
      {"--effects '12: back 3, 17: miss 1'", "put a semicolon before each square"},
      {"--effects '12: miss 101'", "from 1 to 100"},
      {"--effects '12: hold, stay'", "must be the whole effect"},
      {"--effects '12: back 1:1/4, stay'", "only some actions have a weight"},
      {"--effects '12: go 12'", "square 12: 'go 12' leads to this square itself"},
      {"--effects '12: go 101'", "leads off the board"},
      {"--effects '100: stay'", "square 100: only squares 1 to 99"},
      {"--effects '5: stay; 5: again'", "square 5: it is given twice"},
      {"--effects 'back 3'", "does not begin with a square"},
      {"--effects '5: stay' --jumps 5:9", "a jump to 9 begins here too"},
      {"--effects '5: forward 3; 8: back 3:1, stay:9'", "go round squares 5 and 8 for ever"},
      {"--effects '8: back 3' --jumps 5:8", "go round squares 5 and 8 for ever"},
      {"--effects '97: repeat; 91: go 97' --finish bounce", "go round squares 91 and 97"},
      {"--effects '3: again; 4: go 3' --dice d1", "roll again for ever on square 3"},
      {"--dice-on '99: 6:1' --roll-again 6", "roll again for ever on square 99"},
      {"--dice-on '5: d'", "--dice-on: square 5: 'd' is not a kind of dice"},
      {"--captions 5:" + std::string(201, 'x'), "over 200 bytes"},
      {"--bump --occupied swap", "keep one of the two"}};
  for (const auto& [options, wanted] : faults)
    EXPECT_THAT(error_of("show empty " + options), HasSubstr(wanted));
  EXPECT_THAT(error_of("show -", "[effects]\n3 = 'stay'\n9 = 'mis 1'"),
              HasSubstr("line 3: effects: square 9: 'mis' is not an action"));
  EXPECT_THAT(error_of("show -", "[dice_on]\n3 = 'd4'\n9 = 'x'"),
              HasSubstr("line 3: dice_on: square 9"));
}

TEST_F(SpecialCommands, TooLongAChainOfEffectsIsRefused) {
  Game game{.squares = 5000};
  for (Square square = 1; square < 4000; ++square) game.effects[square] = "forward 1, stay";
  EXPECT_THAT(refusal_of([&] { show(game); }), HasSubstr("over 1,000 jumps and effects"));
}

TEST_F(SpecialCommands, BackMayNotMakeATurnEndless) {
  const std::string game =
      " empty --squares 9 --dice d3 --roll-again 1,2 --occupied back --dice-on '3: d2'";
  EXPECT_EQ(command("race --players 2" + game).status, 0);
  EXPECT_THAT(error_of("race --players 3" + game),
              HasSubstr("a piece on square 3 could be sent back"));
}

TEST_F(SpecialCommands, ChainedEffectsWarnUnlessTheRuleIsGiven) {
  const std::string line = "analyze empty --effects '5: forward 2; 7: miss'";
  EXPECT_THAT(command(line).err,
              HasSubstr("the effect on square 5 can lead to the effect on square 7"));
  EXPECT_EQ(command(line + " --no-chain-jumps").err, "");
  EXPECT_EQ(command("analyze empty --effects '5: forward 2; 8: miss'").err, "");
}

TEST_F(SpecialCommands, CaptionsStayText) {
  const std::string game =
      " empty --squares 20 --effects '5: back 3' --captions '5: </script><b>\x1b[2J'";
  for (const char* line : {"plot board --format svg", "plot jumps --format svg",
                           "report --games 10 -o -", "sweep --vary remove --format svg"}) {
    const std::string out = command(line + game).out;
    EXPECT_THAT(out, HasSubstr("&#60;/script&#62;")) << line;
    EXPECT_THAT(out, Not(HasSubstr("</script><b>"))) << line;
  }
  for (const char* line : {"show", "analyze", "play --rolls 5"}) {
    EXPECT_THAT(command(line + game).out, HasSubstr("</script><b> [2J")) << line;
  }
}

}  // namespace
}  // namespace ladders::testing
