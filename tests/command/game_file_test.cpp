#include <array>

#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

using GameFiles = InFolder;
using Files = std::vector<std::pair<std::string, std::string>>;

const Files& everyday_game_files() {
  static const Files files{
      {"a.toml", "[ladders]\n1 = 38\n[snakes]\n16 = 6\n"},
      {"b.toml",
       "\ufeff# mine\r\nFORMAT = 1\r\n[Ladders]\r\n\"1\" = \"38\"\r\n[SNAKES]\r\n16 = "
       "6.0\r\n[Rules]\r\nFinish = \"EXACT\"\r\n"},
      {"c.toml", "jumps = [[1, 38], {from = 16, to = 6}]"},
      {"a.json", R"({"1": 38, "16": 6})"},
      {"b.json", "[[1, 38], [16, 6.0]]"},
      {"c.JSON",
       R"({"ladders": [{"From": 1, "To": 38}], "snakes": {"16": "6"}, "rules": {"dice": [1,2,3,4,5,6]}})"},
      {"a.csv", "1,38\n16,6"},
      {"b.csv",
       "\ufeffMy board, 2026;;\r\n;;\r\nKind;END;Start\r\nladder;\"38\";1\r\n\r\nsnake;6,0;16\r\n"},
      {"c.csv", ",from,to,note\n0,1,38.0,\"up, \"\"fast\"\"\"\n1,16,6,\n"},
      {"d.csv", "# from,to\n1.000000e+00,3.8e+01\r16,6\r"},
      {"a.tsv", "start\tend\n1\t38\n16\t6\n"},
      {"a.txt", "Jumps from start to end\nfrom   to\n  1    38\n 16     6  # down\n"},
      {"b.txt", "1 -> 38\n16 -> 6\n"},
      {"c.txt", "jumps = {\n  1: 38,  # up\n  16: 6,\n}\n"},
  };
  return files;
}

TEST_F(GameFiles, EverydayFormsGiveOneGame) {
  const std::vector<Jump> expected{{1, 38}, {16, 6}};
  for (const auto& [name, bytes] : everyday_game_files())
    EXPECT_EQ(Game::load(file(name, bytes)).jumps, expected) << name;
  const Json game = json_of("show --ladders {1:38} --snakes {16:6}")["game"];
  for (const std::string pasted :
       {"{1:38, 16:6}", R"({"1": 38, "16": 6})", "[(1, 38), (16, 6)]", "1:38,16:6", "1->38 16->6",
        "1-38; 16→6", "[{from: 1, to: 38}, {to: 6, from: 16}]"}) {
    EXPECT_EQ(json_of("show --jumps '" + pasted + "'")["game"], game) << pasted;
  }
  EXPECT_EQ(json_of("show - --input-format csv", "1,38\n16,6")["game"], game);
  EXPECT_EQ(json_of("show --jumps {}")["game"]["snakes"], Json::object());
}

TEST_F(GameFiles, FaultsNameTheirLine) {
  const std::vector<std::array<std::string, 3>> cases{
      {"a.toml", "squares = 30\nsqaures = 3",
       "a.toml, line 2: the key 'sqaures' is not known; did you mean 'squares'?"},
      {"a.toml", "format = 4\nnovelty = 1", "upgrade Ladders"},
      {"a.toml", "squares = 30\n[ladders]\n3 = 9\n4 = 31",
       "a.toml, line 4: the jump from 4 to 31 is off the board"},
      {"a.toml", "squares = 30\nSquares = 31", "given twice"},
      {"a.toml", "[rules]\ndice = 2d6", "a.toml, line 2: this is not valid TOML"},
      {"a.toml", "a = " + std::string(100, '[') + std::string(100, ']'), "nested"},
      {"a.toml", "[=ladders]\n1 = 38", "a.toml, line 1: this is not valid TOML"},
      {"a.json", R"({"1": 38, "1": 14})", "square 1 has two jumps"},
      {"a.json", R"({"squares": 30, "squares": 40})", "given twice"},
      {"a.json", std::string(100'000, '['), "nested"},
      {"a.csv", "from,to\n1,38\n4,l4\n", "a.csv, line 3: 'l4' is not a whole number"},
      {"a.csv", "from,to\n#REF!,38\n", "a.csv, line 2: '#REF!'"},
      {"a.csv", "kind,from,to\nladder,#DIV/0!,38\n", "a.csv, line 2"},
      {"a.csv", "kind,from,to\nladder,1,38\nTotal,1,39\n", "totals"},
      {"a.csv", "#N/A,38\n4,14\n", "a.csv, line 1"},
      {"a.csv", "1,38\nfrom,to\n4,14\n", "a.csv, line 2"},
      {"a.csv", "1,38,2\n", "expected two squares"},
      {"a.csv", "this,that\n16,6\n", "name the columns"},
      {"a.csv", "from;to\n1;1.000\n", "decimal or thousands"},
      {"a.csv", "from,to,kind\n1,38,snake\n", "the snake from 1 to 38 goes up"},
      {"a.csv", "from,to\ncaf\xe9,1\n", "a.csv, line 2: this is not UTF-8"},
  };
  for (const auto& [name, bytes, cause] : cases)
    EXPECT_THAT(error_of("show " + file(name, bytes)), HasSubstr(cause));
}

TEST_F(GameFiles, OptionsOverrideTheFileBeforeItIsChecked) {
  EXPECT_EQ(json_of("show --squares 200 " + file("a.csv", "150,3"))["game"]["snakes"]["150"], 3);
  EXPECT_EQ(json_of("show --remove-jumps 47 --add-jumps 47:90")["game"]["ladders"]["47"], 90);
  EXPECT_FALSE(
      json_of("show - --no-bump", "[rules]\nbump = true")["game"]["rules"].contains("bump"));
}

// That file was saved by the first release, and must open whole in every later one.
TEST_F(GameFiles, FormatOneOpensWhole) {
  Game expected = game_of(
      "hasbro --squares 110 --start 2 --columns 11 --dice 1:1/2,2:0.25,6:0.25 --finish bounce "
      "--chain-jumps false --roll-again 6 --streak-limit 3 --streak-penalty undo --enter-on 1,6 "
      "--enter-moves --bump");
  expected.name = "All the keys";
  EXPECT_EQ(Game::load(LADDERS_SOURCE_DIR "/tests/data/format-1.toml").to_toml(),
            expected.to_toml());
}

TEST_F(GameFiles, BumpIsASpellingOfOccupied) {
  const auto rule = [](const std::string& options, const std::string& toml) {
    return json_of("show - " + options, toml)["game"]["rules"].value("occupied", "share");
  };
  EXPECT_EQ(rule("", "bump = true"), "bump");
  EXPECT_EQ(rule("", "occupied = 'bump'\nbump = false"), "bump");
  EXPECT_EQ(rule("--no-bump", "occupied = 'bump'"), "share");
  EXPECT_EQ(rule("--no-bump", "occupied = 'swap'"), "swap");
  EXPECT_EQ(rule("--bump", "occupied = 'swap'"), "bump");
  EXPECT_THAT(error_of("show -", "bump = true\noccupied = 'swap'"),
              HasSubstr("line 2: occupied is swap, but bump"));
  EXPECT_THAT(error_of("show --occupied back --bump"), HasSubstr("--occupied is back, but --bump"));
}

TEST_F(GameFiles, AnyNameSurvivesSaving) {
  const Game game{.name = "\"Zoë\\s\"\n\t\x7f 🎲"};
  EXPECT_EQ(Game::parse(game.to_toml()).name, game.name);
}

std::string mangled(std::string bytes, Random& random) {
  constexpr std::string_view troublemakers = "\"',;:=[]{}#%-.e/ \t\n\r019\xff";
  for (int edits = random.between(1, 4); edits > 0 && !bytes.empty(); --edits) {
    const auto place =
        static_cast<std::size_t>(random.between(0, static_cast<int>(bytes.size()) - 1));
    const char letter = troublemakers[random.between(0, troublemakers.size() - 1)];
    switch (random.between(0, 3)) {
      case 0:
        bytes.erase(place, random.between(1, 6));
        break;
      case 1:
        bytes.insert(place, 1, letter);
        break;
      case 2:
        bytes[place] = letter;
        break;
      default:
        bytes.insert(place, bytes.substr(place / 2, 5));
    }
  }
  return bytes;
}

TEST_F(GameFiles, MangledInputIsReadOrRefusedByEveryReader) {
  const Files chain_files{
      {"m.csv", "\"\",\"a\",\"b\"\n\"a\",0.5,1/2\n\"b\",1,0\n"},
      {"e.csv", "from,to,probability\na,b,1\nb,a,1\n"},
      {"n.txt", "# a b\n0.5 0.5\n1 0\n"},
      {"m.mtx", "%%MatrixMarket matrix array real symmetric\n2 2\n0.5\n0.5\n0.5\n"},
      {"c.mtx", "%%MatrixMarket matrix coordinate real general\n2 2 2\n1 2 1\n2 1 1\n"},
      {"p.tra", "2 2\n0 1 1\n1 1 1\n"},
      {"s.tra", "dtmc\n0 1 1\n1 1 1\n"}};
  Random random(1);
  std::array<int, 3> statuses{};
  const auto run = [&](const std::string& line, const std::string& bytes) {
    const Outcome outcome = command(line);
    ASSERT_TRUE(outcome.status == 0 || (outcome.status == 2 && outcome.out.empty()))
        << line << '\n'
        << bytes << '\n'
        << outcome.err;
    ++statuses.at(outcome.status);
  };
  const auto run_file = [&](const std::string& start, const std::string& name,
                            const std::string& bytes) { run(start + file(name, bytes), bytes); };
  for (int round = 0; round < 100; ++round) {
    for (const auto& [name, bytes] : everyday_game_files())
      run_file("show --format csv ", name, mangled(bytes, random));
    for (const auto& [name, bytes] : chain_files) run_file("chain ", name, mangled(bytes, random));
    file("l.lab", mangled(round % 2 == 0 ? "0=\"init\" 1=\"end\"\n0: 0\n1: 1\n"
                                         : "#DECLARATION\ninit end\n#END\n0 init\n1 end\n",
                          random));
    run_file("chain ", "l.tra", "2 2\n0 1 1\n1 1 1\n");
    run("show --dice '" + mangled("1:1/2,2:0.25,-3:1", random) + "'", "");
    run("show --jumps '" + mangled("[(1, 38), {from: 16, to: 6}]", random) + "'", "");
  }
  EXPECT_GT(statuses[0], 50);
  EXPECT_GT(statuses[2], 500);
}

}  // namespace
}  // namespace ladders::testing
