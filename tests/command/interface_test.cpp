#include <algorithm>

#include "ladders/front/commands/command.hpp"
#include "ladders/presentation/wording/wording.hpp"
#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

using Interface = InFolder;

TEST_F(Interface, ADesignThatGoesToAFileSaysWhatItReached) {
  const std::string line = "design --squares 30 --mean 15 --seed 1 --seconds 500";
  EXPECT_THAT(command(line + " -o a.toml").err, HasSubstr("wrote a.toml. Target reached: mean 1"));
  EXPECT_THAT(command(line).err, IsEmpty());
}

TEST_F(Interface, TwoDashesEndTheOptions) {
  EXPECT_EQ(command("show -- classic").out, command("show classic").out);
  EXPECT_EQ(command("show classic --").out, command("show classic").out);
  file("--odd.toml", "squares = 7");
  EXPECT_THAT(command("show --format toml -- --odd.toml").out, HasSubstr("squares = 7"));
  EXPECT_EQ(command("plot -o a.svg -- board hasbro").status, 0);
  EXPECT_THAT(error_of("show -- classic hasbro"), HasSubstr("did not expect 'hasbro'"));
}

TEST_F(Interface, HelpNamesAFlagAndItsOppositePlainly) {
  EXPECT_THAT(command("race --help").out, HasSubstr("--no-bump "));
  EXPECT_THAT(command("race --help").out, Not(HasSubstr("{false}")));
}

TEST_F(Interface, LettersOfAnyScriptOutsideQuotesAreNotToml) {
  for (const std::string letter : {"É", "¡", "ß", "Ω", "Ж", "א", "語"}) {
    for (const std::string& text : {"name = " + letter + "cole", letter + " = 1",
                                    "squares = 5" + letter, "[" + letter + "]\na = 1"})
      EXPECT_THAT(error_of("show -", text), HasSubstr("not valid TOML")) << text;
    EXPECT_EQ(json_of("show -", "name = \"\"\"\\\n  " + letter + "cole\"\"\"")["game"]["name"],
              letter + "cole");
  }
}

TEST_F(Interface, BadInputNamesThePlaceAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "a command is missing"},
      {"analyse", "did you mean 'analyze'?"},
      {"analyze clasic", "did you mean 'classic'?"},
      {"analyze gone.toml", "gone.toml: cannot be read"},
      {"analyze --dices d6", "did you mean '--dice'?"},
      {"analyze --dice", "--dice"},
      {"analyze --dice d0", "--dice: the number of sides"},
      {"analyze --dice 6", "write d6"},
      {"analyze --dice 1:-1,2:3", "negative"},
      {"analyze --dice d1000000", "out of range"},
      {"analyze --finish bonce", "did you mean 'bounce'?"},
      {"analyze --squares 1e9", "--squares is 1,000,000,000"},
      {"analyze --squares 1e7 --dice d1000", "transitions"},
      {"analyze --squares 50", "the jump from 28 to 84 is off the board"},
      {"analyze --at 101", "--at: 101 is out of range"},
      {"analyze --only everything", "--only"},
      {"analyze --threads 0", "--threads"},
      {"analyze --format xml", "--format"},
      {"analyze -o out.png", "cannot write a file such as"},
      {"show --jumps 5:9,5:8", "--jumps: square 5 has two jumps, to 9 and to 8"},
      {"show --jumps 5:5", "5 itself"},
      {"show --jumps 100:3", "last square"},
      {"show --jumps 0:3", "begins off the board"},
      {"show --jumps 3:9,9:3", "3 and 9 form a loop"},
      {"show --jumps 1:38:5", "expected a square"},
      {"show --jumps 1,38,16", "which squares go together"},
      {"show --jumps {1:38", "brackets"},
      {"show --ladders 9:3", "--ladders: the ladder from 9 to 3 goes down"},
      {"show --snakes 3:9", "the snake from 3 to 9 goes up"},
      {"show --remove-jumps 2", "no jump begins on square 2"},
      {"show --add-jumps 47:50", "--remove-jumps 47"},
      {"show --roll-again 1..6", "could never end"},
      {"show --roll-again 7", "cannot show"},
      {"show --streak-limit 3", "--streak-limit counts --roll-again"},
      {"show --roll-again 6 --streak-penalty undo", "needs a --streak-limit"},
      {"show --enter-moves", "--enter-on names none"},
      {"play --rolls 1,7", "roll 2 is 7"},
      {"play --rolls 1 --seed 1", "give one of them"},
      {"simulate --games 0", "--games"},
      {"simulate --games 1e14", "--games"},
      {"simulate --games 1.5", "not a whole number"},
      {"simulate --seed -1", "not a seed"},
      {"distribution --turns 9..3", "backwards"},
      {"distribution --turns 0..1e15", "lists over"},
      {"position", "--turn is missing"},
      {"matrix --format mtx --fractions", "only decimals"},
      {"spectrum --digits 0", "--digits"},
      {"spectrum --chain a.csv --dice d4", "leave out --dice"},
      {"race --players 101", "--players"},
      {"race --players 3 --at 1,2", "--at lists 2 pieces"},
      {"plot board", "add -o board.png"},
      {"plot heatmap -o a.png", "--turn is missing"},
      {"plot heatmap --turn 0..5 -o a.png", ".gif"},
      {"plot heatmap --turn 1 --range 0,1 -o a.png", "--range"},
      {"sweep --vary luck", "--vary"},
      {"design", "needs one goal"},
      {"design --mean 25 --ladder-count 30 --snake-count 30", "need 120 squares"},
      {"design --mean 25 --minutes 4", "--minutes sets the mean"},
      {"design --mean 25 --minimize mean", "has a target already"},
      {"design --minimize mean --maximize stddev", "cannot both"},
      {"design --quantile 90:60", "the share 90 is out of range"},
      {"design --quantile 0.9", "as in 0.9:60"},
      {"design --minutes 5 --turn-seconds 0", "--turn-seconds"},
      {"design --minutes 5 --players 4 --ladder-count 0", "fewer than 65 turns"},
      {"design --squares 48 --add-jumps 3:60 --mean 20", "--add-jumps"},
      {"design --mean 25 --min-span 95", "--min-span"},
      {"design --mean 25 --keep 2", "--keep"},
      {"design --mean 5 --ladder-count 0", "fewer than 17 turns"},
  };
  for (const auto& [line, cause] : cases) EXPECT_THAT(error_of(line), HasSubstr(cause)) << line;
}

TEST_F(Interface, EndlessGameNamesTheSquaresToBlame) {
  EXPECT_THAT(command("analyze --dice 2d6").out, HasSubstr("trapped on square 99"));
  const Json found = json_of("analyze --dice 2d6");
  EXPECT_EQ(found["length"]["mean"], nullptr);
  EXPECT_EQ(found["length"]["quantiles"]["0.75"], nullptr);
  EXPECT_EQ(json_of("analyze --dice d1")["shortest_game"], nullptr);
  EXPECT_EQ(json_of("play --dice d1")["finished"], false);
}

TEST_F(Interface, KeysNotAskedForOrPastADoubleAreAbsent) {
  const Json found =
      json_of("analyze --only moments " + file("walls.toml", walled_board(2500).to_toml()));
  EXPECT_TRUE(found["length"]["mean"].is_number());
  for (const char* key : {"variance", "median"}) EXPECT_FALSE(found["length"].contains(key));
  EXPECT_FALSE(found.contains("jumps"));
}

TEST_F(Interface, WaitingHasNoSquare) {
  EXPECT_EQ(json_of("matrix --enter-on 6")["states"][82],
            Json::parse(R"({"state":82,"square":null,"wait":0})"));
  EXPECT_EQ(json_of("position --turn 1 --enter-on 6 --fractions")["waiting"], "5/6");
  EXPECT_THAT(command("position --turn 1 --enter-on 6 --fractions --format csv").out,
              HasSubstr("\nwaiting,82,5/6\n"));
}

TEST_F(Interface, SpareRollsWarnAndFreshSeedsReplay) {
  EXPECT_THAT(command("play --at 99 --rolls 1,2,3").err, HasSubstr("2 rolls to spare"));
  const Json first = json_of("simulate --games 1000");
  EXPECT_LT(first["seed"].get<std::uint64_t>(), std::uint64_t{1} << 53);
  EXPECT_EQ(json_of("simulate --games 1e3 --seed " + first["seed"].dump()), first);
}

TEST_F(Interface, OutputFileIsWholeOrUntouched) {
  file("out.json", "precious");
  error_of("matrix --format mtx --fractions -o out.json");
  EXPECT_EQ(contents("out.json"), "precious");
  EXPECT_EQ(command("analyze -o out.json").out, "");
  EXPECT_EQ(Json::parse(contents("out.json"))["state_count"], 82);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator("."), {}), 1);
}

TEST_F(Interface, TextShowsNoDigitThatWasRoundedAway) {
  EXPECT_EQ(decimal(4632.11, 4), "4632");
  EXPECT_EQ(decimal(999.96, 4), "1000");
  EXPECT_EQ(decimal(0.5, 4), "0.5000");
  EXPECT_EQ(percent(0.999999, 2), "99.99990%");
}

TEST_F(Interface, TextShortensLongFractionsAndTablesAndSaysSo) {
  EXPECT_THAT(
      command("analyze --fractions --only moments --details").out,
      HasSubstr("/5757472998140039232950575874628786131130999406013041613400 (39.22512231) turns"));
  EXPECT_THAT(command("analyze --fractions --only squares").out, HasSubstr("--format json gives"));
  EXPECT_THAT(command("distribution --turns 0..5000").out, HasSubstr("and 4,971 more rows"));
}

}  // namespace
}  // namespace ladders::testing
