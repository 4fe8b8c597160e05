// Boards as other programs keep them.

#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

class FoundBoards : public InFolder {
 protected:
  using Files = std::vector<std::pair<std::string, std::string>>;

  static Json game() { return json_of("show --squares 30 --jumps 4:15,9:21,26:7,18:2")["game"]; }
  static std::string refusal(const std::string& name, const std::string& bytes) {
    return error_of("show --squares 30 " + file(name, bytes));
  }
};

TEST_F(FoundBoards, DocumentsMayUseOtherWords) {
  EXPECT_NEAR(moments_of(Game::parse(game().dump(), GameFormat::json)).mean.value(), 15.27314289,
              1e-8);
  for (const auto& [name, bytes] :
       Files{{"a.json",
              R"({"size": 30, "snakes": [[26, 7], [18, 2]], "ladders": [[4, 15], [9, 21]]})"},
             {"a.json",
              R"({"boardSize": 30, "chutes": [{"head": 26, "tail": 7}, {"top": 18, "bottom": 2}],
                          "ladders": [{"bottom": 4, "top": 15}, {"head": 21, "tail": 9}]})"},
             {"a.json",
              R"({"board": {"tiles": 30}, "jumps": [{"type": "snake", "top": 26, "bottom": 7},
               {"src": 18, "dst": 2}, {"foot": 4, "top": 15}, {"startSquare": 9, "endSquare": 21}]})"},
             {"a.toml",
              "board_size = 30\n[[snakes]]\nhead = 26\ntail = 7\n[[snakes]]\nhead = 18\ntail = "
              "2\n[ladders]\n4 = 15\n9 = 21\n"}}) {
    const Outcome outcome = command("show --format json " + file(name, bytes));
    EXPECT_EQ(outcome.err, "") << bytes;
    EXPECT_EQ(Json::parse(outcome.out, nullptr, false)["game"], game()) << bytes;
  }
  EXPECT_THAT(refusal("a.json", R"({"size": 30, "squares": 40})"), HasSubstr("given twice"));
  EXPECT_THAT(refusal("a.json", R"({"ladders": [{"bottom": 15, "top": 4}]})"),
              HasSubstr("goes down"));
  EXPECT_THAT(refusal("a.json", R"({"snakes": [{"head": 7, "tail": 26}]})"), HasSubstr("goes up"));
}

TEST_F(FoundBoards, TablesMayUseTheSameWords) {
  const char* const script =
      "const LADDERS = [[4, 15], [9, 21]];\n"
      "const snakeList = [{head: 26, tail: 7}, {head: 18, tail: 2}];\n";
  for (const char* bytes :
       {"L 4 15\nL 9 21\nS 26 7\nS 18 2\n", "4,15,l\n9,21,l\n26,7,s\n18,2,s\n",
        "src,dst\n4,15\n9,21\n26,7\n18,2\n",
        "type;top;bottom\nladder;15;4\nladder;21;9\nsnake;26;7\nsnake;18;2\n",
        "head\ttail\n4\t15\n9\t21\n26\t7\n18\t2\n",
        "My board\nLadders:\n4 15\n9 21\n\nSnakes:\n26 7\n18 2\n",
        "[ladders]\n4 = 15\n9 = 21\n[snakes]\n26 = 7\n18 = 2\n",
        "Snakes,\nhead,tail\n26,7\n18,2\nLadders,\nbottom,top\n4,15\n9,21\n",
        "Ladders\nfrom,to\n4,15\n9,21\n26,7\n18,2\n", "4 to 15\n9 to 21\n26 to 7\n18 to 2\n",
        "ladders = {4: 15, 9: 21}\nsnakes = {26: 7, 18: 2}\n", script,
        "{'snakes': {26: 7, 18: 2}, 'ladders': {4: 15, 9: 21}}\n",
        "\"from\" \"to\"\n\"1\" 4 15\n\"2\" 9 21\n\"5\" 26 7\n\"6\" 18 2\n",
        "4 15\n9 21\n26 7 snake\n18 2\n"}) {
    std::string windows = "\ufeff";
    for (const char c : std::string_view(bytes)) windows += c == '\n' ? "\r\n" : std::string(1, c);
    for (const std::string& saved : {std::string(bytes), windows})
      EXPECT_EQ(json_of("show --squares 30 " + file("a.txt", saved))["game"], game()) << saved;
  }
}

TEST_F(FoundBoards, PairsNeedNoLinkWhereTheirGapsTellThemApart) {
  for (const char* options :
       {"--ladders '4,15 9,21' --snakes '26 to 7, 18 to 2'",
        "--ladders '4 15\n9 21' --snakes '26 7\r\n18 2\r\n'",
        "--ladders '4 15, 9 21' --snakes '26, 7; 18, 2'", "--jumps '4,15\n9,21\n26,7,\n18,2'"})
    EXPECT_EQ(json_of(std::string("show --squares 30 ") + options)["game"], game()) << options;
  for (const char* flat : {"4,9,15,21", "'4 9 15 21'", "'[4, 9, 15, 21]'"})
    EXPECT_THAT(error_of(std::string("show --ladders ") + flat),
                HasSubstr("which squares go together"));
}

TEST_F(FoundBoards, AKindThatIsNamedAnywhereIsChecked) {
  const std::string words = "the snake from 7 to 26 goes up";
  EXPECT_THAT(refusal("a.txt", "Snakes\n7 26\n2 18\n"), HasSubstr("line 2: " + words));
  EXPECT_THAT(refusal("a.csv", "Snakes\nfrom,to\n7,26\n"), HasSubstr("line 3: " + words));
  EXPECT_THAT(refusal("a.csv", "snake_start,snake_end\n7,26\n"), HasSubstr(words));
  EXPECT_THAT(refusal("a.txt", "S 7 26\n"), HasSubstr(words));
  EXPECT_THAT(error_of("show --jumps 'snakes = {7: 26}'"), HasSubstr(words));
  EXPECT_EQ(json_of("show --jumps 'snakes_and_ladders = {7: 26, 30: 2}'")["game"]["ladders"]["7"],
            26);
}

TEST_F(FoundBoards, CountsAndSettingsAreNotTakenForJumps) {
  EXPECT_THAT(refusal("a.txt", "5 6\nladder 4 15\nsnake 26 7\n"),
              HasSubstr("line 1: this line alone has no kind"));
  for (const char* bytes :
       {"2\n26 7\n18 2\n", "rows 5\ncols 6\nladder 4 15\n", "size,30\nfrom,to\n4,15\n",
        "4 15\nplayers 2\n", "squares = 30\n4 -> 15\n", "size = 30\nladders = {4: 15}\n",
        "RUNS=500\nROWS=6\n31:9\n"})
    EXPECT_THAT(refusal("a.txt", bytes),
                ::testing::AllOf(HasSubstr("counts and settings"), HasSubstr("--squares")))
        << bytes;
}

TEST_F(FoundBoards, WhatIsPassedOverGetsOneWarning) {
  const std::string ids =
      R"({"ladders": [{"id": 1, "from": 4, "to": 15}, {"id": 2, "from": 9, "to": 21}]})";
  EXPECT_EQ(
      command("show " + file("a.json", ids)).err,
      "ladders: warning: a.json: the key 'id' of a jump means nothing here, and is ignored\n");
  Warnings warnings;
  Game::parse(ids, GameFormat::json, warnings.context());
  EXPECT_THAT(warnings.text, HasSubstr("'id'"));
}

TEST_F(FoundBoards, RsNamesOfRowsAreNoSquares) {
  const std::string table = file("a.txt", "\"from\" \"to\"\n\"1\" 5 17\n\"2\" 28 9\n");
  EXPECT_NEAR(json_of("analyze --squares 30 " + table)["length"]["mean"].get<double>(), 15.22978608,
              1e-8);
  for (const char* bytes : {"from,to\n1,5,17\n", "\"from\",\"to\"\n\"1\",\"5\",\"17\"\n"})
    EXPECT_THAT(refusal("a.csv", bytes), HasSubstr("3 cells under a header of 2"));
}

TEST_F(FoundBoards, AFileWithNothingInItIsNoBoard) {
  for (const auto& [name, bytes] :
       Files{{"a.toml", "\n"}, {"a.toml", "# mine\n"}, {"a.json", ""}, {"a.csv", "Snakes:\n"}})
    EXPECT_THAT(refusal(name, bytes), HasSubstr("no jumps and no settings")) << name;
  EXPECT_THAT(error_of("show -", ""), HasSubstr("standard input: there are no jumps"));
  for (const auto& [name, bytes] : Files{{"a.toml", "format = 1"},
                                         {"a.json", "{}"},
                                         {"a.csv", command("show empty --format csv").out}})
    EXPECT_EQ(json_of("show " + file(name, bytes))["game"]["snakes"], Json::object()) << name;
}

TEST_F(FoundBoards, AFileThatIsNamedForOneKindHoldsSomeOfIt) {
  EXPECT_THAT(refusal("snakes.txt", "8 14\n7 21\n"),
              HasSubstr("says snakes, but every jump goes up"));
  EXPECT_THAT(refusal("My_Ladders.json", "[[14, 8]]"),
              HasSubstr("says ladders, but every jump goes down"));
  for (const auto& [name, bytes] : Files{{"snakes.txt", "8 14\n21 7\n"},
                                         {"snakes_and_ladders.txt", "8 14\n"},
                                         {"snakes.csv", "kind,from,to\nladder,8,14\n"},
                                         {"snakes.toml", "[ladders]\n8 = 14\n"}})
    EXPECT_EQ(Game::load(file(name, bytes)).jumps.front(), (Jump{8, 14})) << name;
}

TEST_F(FoundBoards, ABareOneMayBeTheNumberOfDice) {
  for (const auto& [name, bytes] : Files{{"a.json", R"({"size": 30, "dice": 1})"},
                                         {"a.json", R"({"dice": "1"})"},
                                         {"a.toml", "format = 1\ndice = 1"},
                                         {"a.toml", "[dice_on]\n5 = 1"}})
    EXPECT_THAT(refusal(name, bytes), HasSubstr("write d6 for the one, or 1:1")) << bytes;
  for (const char* line : {"show --dice 1", "sweep --vary dice=1;2"})
    EXPECT_THAT(error_of(line), HasSubstr("one die or a single face"));
  EXPECT_EQ(Game::parse(Game{.rules = {.dice = Dice("1")}}.to_toml()).rules.dice.text(), "1:1");
}

// As release 0.2.0 saved them.
TEST_F(FoundBoards, ASavedDieThatAlwaysShowsOneStillOpens) {
  const Json expected =
      json_of("show empty --name a --dice 1:1 --dice-on '5: 1:1; 6: d2 or 1:1'")["game"];
  for (
      const auto& [name, bytes] : Files{
          {"a.toml",
           "format = 2\nname = \"a\"\n[dice_on]\n5 = \"1\"\n6 = \"d2 or 1\"\n[rules]\ndice = "
           "\"1\"\n"},
          {"a.json",
           R"({"game": {"format": 2, "name": "a", "dice_on": {"5": "1", "6": "d2 or 1"}, "rules": {"dice": "1"}}})"}})
    EXPECT_EQ(json_of("show " + file(name, bytes))["game"], expected) << name;
}

TEST_F(FoundBoards, WhatIsNotKnownIsNotGuessed) {
  EXPECT_THAT(refusal("a.json", R"([{"from": 4, "to": 15, "probability": 0.5}])"),
              HasSubstr("always taken"));
  EXPECT_THAT(refusal("a.js", "export const snakes = {26: 7};"),
              HasSubstr("source code, which is not read; paste its jumps into --jumps"));
  EXPECT_EQ(json_of("show --squares 30 --jumps 'export const snakes = {26: 7, // long\n18: 2}; "
                    "ladders = {4: 15, 9: 21}'")["game"],
            game());
  EXPECT_THAT(error_of("show " + file("up.txt", "4 15") + " " + file("down.txt", "26 7")),
              HasSubstr("one game file only"));
  EXPECT_THAT(refusal("a.yml", "squares: 30\n"), HasSubstr("YAML is not read"));
  EXPECT_THAT(refusal("a.toml", "weather = 1"), HasSubstr("use format, rules, jumps"));
  EXPECT_THAT(refusal("a.toml", "time = 1"), Not(HasSubstr("did you mean")));
  EXPECT_THAT(refusal("a.toml", "dcie = 1"), HasSubstr("did you mean 'dice'?"));
  EXPECT_THAT(error_of("show --players 2"), HasSubstr("an option of play, race, strategy"));
}

}  // namespace
}  // namespace ladders::testing
