// Several pieces and paths, from the command line.

#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

using Pieces = InFolder;

TEST_F(Pieces, KnownAnswers) {
  for (const Json& known :
       Json::parse(contents(LADDERS_SOURCE_DIR "/tests/data/several_pieces.json"))) {
    SCOPED_TRACE(known.dump());
    const std::string game = known["game"].dump();
    if (known.contains("mean")) {
      for (const std::string name : {"analyze", "strategy"})
        EXPECT_NEAR(json_of(name + " - --input-format json", game)["length"]["mean"], known["mean"],
                    1e-10);
      continue;
    }
    const Json solved =
        json_of(fmt::format("race - --input-format json --strategy {}",
                            fmt::join(known["strategy"].get<std::vector<std::string>>(), ",")),
                game);
    EXPECT_LE(solved["error_bound"], 1e-10);
    for (std::size_t seat = 0; seat < known["win"].size(); ++seat)
      EXPECT_NEAR(solved["win"][seat], known["win"][seat],
                  solved["error_bound"].get<double>() + 1e-12);
  }
}

TEST_F(Pieces, AFileOpensWhole) {
  const std::string text = contents(LADDERS_SOURCE_DIR "/tests/data/format-3-pieces.toml");
  EXPECT_EQ(command("show - --format toml", text).out, text);
  for (const std::string name : {"ur", "ludo"}) {
    const Json game = json_of("show " + name)["game"];
    EXPECT_EQ(json_of("show - --input-format json", game.dump())["game"], game);
  }
}

TEST_F(Pieces, PathsAreReadAsPeopleTypeThem) {
  const Json grid = json_of("show ur")["grid"];
  for (const std::string paths :
       {"A4-A1 B1-B8 A8-A7; C4-C1 B1-B8 C8-C7;", "a4 - a1  b1–b8 a8-a7, c4-c1 b1-b8 c8-c7",
        "a4,a3,a2,a1-b1-b8-a8-a7;c4-c1-b1-b8-c8-c7"})
    EXPECT_EQ(json_of("show ur --paths '" + paths + "'")["grid"], grid) << paths;
  for (const auto& [paths, fault] :
       std::map<std::string, std::string>{{"a1-a9", "it has 9 cells, and 15 squares need 14 or 15"},
                                          {"a1-a8 a8-g8", "the cell a8 comes twice"},
                                          {"a1-c9", "the run a1-c9 is not straight"},
                                          {"a1-a14; 1a", "path 2: '1a' is not a cell"},
                                          {"a1-a999999999999", "off the largest board"},
                                          {"a1-", "a run needs a cell at each end"}})
    EXPECT_THAT(error_of("show ur --paths '" + paths + "'"), HasSubstr(fault));
}

TEST_F(Pieces, OtherRulesAreRefusedByName) {
  for (const auto& [rules, fault] : std::map<std::string, std::string>{
           {"--pieces 2 --effects '5: forward 2, back 2'", "an effect by chance"},
           {"--pieces 2 --effects '5: miss 1'", "--pieces cannot be played with 'miss 1'"},
           {"--pieces 2 --blockades --finish bounce",
            "--blockades cannot be played with --finish bounce"},
           {"--pieces 2 --occupied swap", "--occupied swap"},
           {"--safe 5 --pick 2", "--safe cannot be played with --pick"},
           {"--pieces 2 --roll-again 6 --streak-limit 3 --streak-penalty undo",
            "--streak-penalty undo"},
           {"--pieces 17", "--pieces"},
           {"--guarded 100", "only squares 1 to 99"},
           {"--pick 2 --strategy greedy", "greedy chooses among several pieces"},
           {"ur --players 3", "this board has 2 paths"},
           {"ur --at 4+4,0", "two pieces of one player on square 4"},
           {"ur --at 6,6", "two players on one cell"},
           {"ur --pieces 2 --at 15+15,0", "player 1 has already finished"},
           {"ur --pieces 2 --at 1+2+3,0", "lists 3 pieces for one player, who has 2"},
           {"ur --at 1+,0", "lacks a square"},
           {"--at 3+7,5", "lists 2 pieces for one player, who has 1"},
           {"--table kept", "--table is for a game with several --pieces"}})
    EXPECT_THAT(error_of("race " + rules), HasSubstr(fault)) << rules;
  for (const std::string line :
       {"position ur --turn 3", "matrix ur", "sweep ur --vary finish", "design ur --mean 20",
        "plot strategy ur --format svg", "plot visits ur --format svg"})
    EXPECT_THAT(error_of(line), HasSubstr("this follows a single piece")) << line;
  for (const std::string line :
       {"sweep ur --pieces 1 --vary players", "design --safe 5 --players 2 --mean 60"})
    EXPECT_THAT(error_of(line), HasSubstr("several players are only for")) << line;
}

TEST_F(Pieces, AdviceNamesTheMoveAndEachOptionIsWorthWhatFollows) {
  const std::string ur = "strategy ur --pieces 3 ";
  const Json found = json_of(ur + "--at '4 + 8, 5+6' --rolled 2");
  EXPECT_EQ(found["at"], Json::parse("[[4,8],[5,6]]"));
  const Json& options = found["advice"]["options"];
  ASSERT_EQ(options.size(), 3);
  const std::array<std::array<const char*, 2>, 3> after{
      {{"8", "5+6,4+10"}, {"4", "5,6+8"}, {"0", "5+6,2+4+8"}}};
  for (std::size_t option = 0; option < after.size(); ++option) {
    EXPECT_EQ(options[option]["option"], after.at(option)[0]);
    EXPECT_NEAR(options[option]["win"], json_of(ur + "--at " + after.at(option)[1])["win"][1],
                1e-10);
  }
  EXPECT_EQ(found["advice"]["best"], Json::array({"4"}));
  EXPECT_THAT(command(ur + "--at 4+8,5+6 --rolled 2").out,
              ::testing::StartsWith("Move the piece on 4."));
  EXPECT_THAT(command(ur + "--at 4+8,5+6 --rolled 0").out,
              ::testing::StartsWith("No piece can play that roll."));
  EXPECT_THAT(error_of("strategy ur --at 4+8,5+6 --rolled 5"), HasSubstr("cannot show"));

  const Json alone = json_of(ur + "--at 4+8 --rolled 2")["decisions"];
  ASSERT_EQ(alone.size(), 1);
  EXPECT_NEAR(alone[0]["options"][0]["turns"],
              1 + json_of(ur + "--at 4+10")["length"]["mean"].get<double>(), 1e-10);
}

TEST_F(Pieces, LargerRacesArePlayedAndSaySo) {
  const Outcome ludo =
      command("race ludo --pieces 4 --at 57+57+57+50,57+57+57+50 --seed 1 --format json");
  EXPECT_THAT(ludo.err, HasSubstr("too large to solve"));
  EXPECT_EQ(Json::parse(ludo.out)["plays_for"], Json::array({"greed", "greed"}));
  EXPECT_EQ(Json::parse(ludo.out)["games"], 100'000);
  EXPECT_THAT(command("race ludo --players 4 --games 100").out, HasSubstr("the greedy one"));
  EXPECT_THAT(error_of("strategy ludo --players 2"), HasSubstr("over 500,000,000 positions"));
}

TEST_F(Pieces, TheLengthsOfALargeSolvedRaceAreSampled) {
  const Json found =
      json_of("race empty --squares 18 --pieces 3 --bump --dice d8 --finish overshoot --seed 1");
  EXPECT_LE(found["error_bound"], 1e-10);
  EXPECT_FALSE(found.contains("games"));
  EXPECT_EQ(found["length_sample"]["games"], 20'000);
  EXPECT_EQ(found["rounds"]["mean_ci95"].size(), 2);
}

TEST_F(Pieces, ATableIsUsedAgainOrMadeAgain) {
  const std::string ask = "strategy ur --pieces 2 --at 4,5 --rolled 1 --format json --table kept";
  const std::string answer = command(ask).out;
  const std::string table = contents("kept");
  const auto made = std::filesystem::last_write_time("kept") - std::chrono::hours(1);
  std::filesystem::last_write_time("kept", made);
  for (const std::string line :
       {"race ur --pieces 2", "play ur --pieces 2 --players 2 --name Mine"})
    EXPECT_EQ(command(line + " --table kept").err, "");
  EXPECT_EQ(command(ask).out, answer);
  EXPECT_EQ(std::filesystem::last_write_time("kept"), made);

  const auto changed_at = [&](std::size_t place) {
    std::string bytes = table;
    bytes[place] ^= 1;
    return bytes;
  };
  for (const std::string& damaged :
       {table.substr(0, table.size() - 1), table.substr(0, 9), std::string(),
        changed_at(table.size() / 2), changed_at(table.find("version") + 8)}) {
    file("kept", damaged);
    const Outcome again = command(ask);
    EXPECT_THAT(again.err, HasSubstr("made again"));
    EXPECT_EQ(again.out, answer);
    EXPECT_TRUE(contents("kept") == table);
  }
  for (const std::string other :
       {"race ur --pieces 2 --guarded 9", "race ur --pieces 2 --strategy best,first"}) {
    file("kept", table);
    EXPECT_EQ(json_of(other + " --table kept"), json_of(other));
  }
}

TEST_F(Pieces, AFileThatIsNoTableIsNeverReplaced) {
  file("notes", "Ladders table: my own notes");
  std::filesystem::create_directory("folder");
  for (const std::string name : {"notes", "folder"})
    EXPECT_THAT(error_of("race ur --pieces 2 --table " + name),
                HasSubstr("is not a table that Ladders made"));
  EXPECT_EQ(contents("notes"), "Ladders table: my own notes");
  EXPECT_THAT(error_of("race ur --pieces 2 --table nowhere/kept"), HasSubstr("nowhere"));
}

TEST_F(Pieces, AGameIsToldRollByRoll) {
  const std::string text =
      command("play ur --pieces 2 --players 2 --strategy greedy --at 6+0,4 --rolls 0,2").out;
  EXPECT_THAT(text, HasSubstr("sends player 1 home"));
  EXPECT_THAT(text, HasSubstr("cannot move"));
  EXPECT_EQ(json_of("play ludo --at 3+9,waiting --strategy first --rolls 6,6,6,6")["pieces"],
            Json::parse("[[21,3,null,null],[1,null,null,null]]"));
}

TEST_F(Pieces, TheReportHasTheSeatsTheLengthAndTheSkill) {
  const std::string page = command("report ur --pieces 2 --seed 1 -o -").out;
  const Json greedy = json_of("race ur --pieces 2 --strategy best,greedy");
  for (const std::string& words :
       {std::string("51.86%"), std::string("Mean rounds"), std::string("against random play"),
        fmt::format("{:.4f}%", 100 * greedy["win"][0].get<double>())})
    EXPECT_THAT(page, HasSubstr(words));
  EXPECT_THAT(command("report ur --pieces 1 --seed 1 -o -").out,
              HasSubstr("the first wins 53.00%"));
}

TEST_F(Pieces, APlayerAloneHasADistributionAndCharts) {
  const auto rows = csv_of("distribution ur --pieces 2");
  double mean = 0;
  for (std::size_t turn = 0; turn < rows.at("probability").size(); ++turn)
    mean += static_cast<double>(turn) * std::stod(rows.at("probability")[turn]);
  EXPECT_NEAR(mean, json_of("analyze ur --pieces 2")["length"]["mean"], 1e-6);
  for (const std::string kind : {"length", "cumulative", "race"})
    EXPECT_THAT(command("plot " + kind + " ur --pieces 2 --games 100 --format svg").out,
                HasSubstr("</svg>"));
}

}  // namespace
}  // namespace ladders::testing
