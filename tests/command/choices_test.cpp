#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

using Choices = InFolder;

std::string test_data(const char* name) {
  return contents(std::filesystem::path(LADDERS_SOURCE_DIR) / "tests" / "data" / name);
}

TEST_F(Choices, KnownAnswers) {
  for (const Json& known : Json::parse(test_data("choices.json"))) {
    for (const std::string name : {"strategy", "analyze --only moments"}) {
      const Json found = json_of(name + " - --input-format json --fractions", known["game"].dump());
      EXPECT_EQ(found["finish_probability"], known["finish_probability"]) << known["game"];
      EXPECT_EQ(found["length"]["mean_if_finished"], known["mean_if_finished"]) << known["game"];
    }
  }
}

TEST_F(Choices, AFileWithEachOpensWhole) {
  const std::string text = test_data("format-2-choices.toml");
  EXPECT_EQ(Game::parse(text).to_toml(), in_newest_format(text));
}

TEST_F(Choices, StrategyListsEachKindOfDecision) {
  const Json found = json_of(
      "strategy empty --squares 4 --dice 'd2 or d1' --pick 2 --jumps 1:3 --optional-ladders "
      "--fractions");
  std::vector<std::string> told;
  for (const Json& decision : found["decisions"]) {
    told.push_back(decision["square"].dump() + ' ' + decision["when"].get<std::string>() + ' ' +
                   decision["rolled"].dump() + ' ' + decision["best"].dump());
  }
  EXPECT_THAT(told, ElementsAre(R"(0 before null ["d1"])", R"(0 rolled [1,2] ["1"])",
                                R"(1 before null ["d2"])", R"(1 rolled [1,2] ["2"])",
                                R"(1 landed null ["climb"])", R"(2 before null ["d2"])",
                                R"(2 rolled [1,2] ["2"])", R"(3 before null ["d1"])",
                                R"(3 rolled [1,2] ["1"])"));
  EXPECT_EQ(found["length"]["mean"], "2");
  EXPECT_EQ(found["decisions"][5]["options"], Json::parse(R"([
      {"option": "d2", "finish_probability": "1", "turns": "5/4"},
      {"option": "d1", "finish_probability": "1", "turns": "2"}])"));
  std::vector<std::string> labels;
  for (const Json& row : found["baselines"]) labels.push_back(row["label"]);
  EXPECT_THAT(labels, ElementsAre("first", "random", "d2", "d1"));
}

TEST_F(Choices, StrategyTellsItInWords) {
  const std::string text = command("strategy --dice 'd6 or d3'").out;
  for (const char* pattern : {"lasts 27.017 turns", "Always d6 +39.225 ", "97-99 +d3 +0.500 turns",
                              "84 +before rolling +d6", "proven to be the best"})
    EXPECT_THAT(text, ::testing::ContainsRegex(pattern));
  EXPECT_THAT(command("strategy --pick 2").out, HasSubstr("99  1 > 6 = 5 = 4 = 3 = 2"));
  EXPECT_THAT(command("strategy").out, HasSubstr("nothing to choose"));
  EXPECT_EQ(csv_of("strategy --dice 'd6 or d3'")["option"].size(), 162);
}

TEST_F(Choices, EveryCommandSaysHowTheyAreMade) {
  for (const std::string line :
       {"play", "simulate --games 9", "analyze", "distribution", "position --turn 2", "matrix",
        "spectrum", "race", "sweep --vary finish", "sweep --vary players=2",
        "design --minimize mean", "plot length --format svg"}) {
    const std::string game = " empty --squares 9 --jumps 7:2 --pick 2";
    for (const auto& [option, words] :
         {std::pair("", "best[\n ]strategy|>strategy"), {" --strategy random", "random\\."}})
      EXPECT_THAT(command(line + game + option).out, ::testing::ContainsRegex(words)) << line;
  }
  EXPECT_THAT(command("show --pick 2").out, Not(HasSubstr("Choices")));
  EXPECT_EQ(json_of("race --pick 2 --strategy best,random,first")["strategy"],
            Json({"best", "random", "first"}));
  EXPECT_FALSE(json_of("analyze --strategy random").contains("strategy"));
}

TEST_F(Choices, PlayTellsEach) {
  const std::string line =
      "play --dice 'd6 or d3' --pick 2 --optional-ladders --effects '39: go 60 or stay' "
      "--no-chain-jumps --rolls 2,1,1,1";
  const std::string text = command(line).out;
  EXPECT_THAT(text, HasSubstr("takes the d3, throws 2 and 1, picks 1, climbs the ladder from 1"));
  EXPECT_THAT(text, HasSubstr("lands on 39, chooses 'go 60' and goes on to 60"));
  EXPECT_EQ(json_of(line)["moves"][0]["choices"][1],
            Json::parse(R"({"square": 0, "when": "rolled", "rolled": [2, 1], "option": "1"})"));
  EXPECT_THAT(command("play --optional-ladders --add-jumps 79:81 --at 78 --rolls 1").out,
              HasSubstr("stays at the foot of the ladder on 79"));
}

TEST_F(Choices, BadOnesAreRefusedWithTheirCause) {
  std::string many = "d1";
  for (int option = 0; option < 20; ++option) many += " or d1";
  const std::vector<std::pair<std::string, std::string>> faults{
      {"show --dice '" + many + "'", "21 options, and the limit is 20"},
      {"show --dice 'd6 or'", "needs dice on both sides"},
      {"show --dice 'd6 or 3'", "write d3 for the one"},
      {"show --pick 11", "from 1 to 10"},
      {"show --pick 5 --dice d20", "the limit is 10,000"},
      {"show --effects '7: or stay'", "square 7: the effect or one of its options is empty"},
      {"show --effects '7: hold or stay'", "must be the whole effect"},
      {"show --effects '7: stay or go 8; 8: go 7'", "go round squares 7 and 8"},
      {"show --optional-ladders --add-jumps 14:4", "form a loop"},
      {"show --optional-ladders --effects '14: go 4'", "go round squares 4 and 14"},
      {"show --dice 'd6 or 6:1' --roll-again 6", "could never end"},
      {"show empty --dice d1 --effects '5: again; 6: stay or go 5'", "could never end"},
      {"analyze --strategy clever", "--strategy"},
      {"analyze --strategy best,first", "lists 2 for 1 player"},
      {"race --players 3 --strategy best,first", "or one for each player"},
      {"race --pick 2 --bump --strategy best,first,best,best", "sample this race"},
      {"play --pick 2 --rolls 1,2,3", "each roll takes 2 values"},
      {"play --dice 'd6 or d3' --rolls 6", "that are chosen, 'd3', cannot show"},
      {"plot strategy -o a.svg", "nothing to choose"}};
  for (const auto& [line, words] : faults) EXPECT_THAT(error_of(line), HasSubstr(words)) << line;
}

}  // namespace
}  // namespace ladders::testing
