// One state before another, arrival within some steps, and rewards; and the files for those.

#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

class ChainQuestions : public InFolder {
 protected:
  void SetUp() override {
    InFolder::SetUp();
    file("four.csv",
         ",hall,shop,cafe,exit\nhall,0.2,0.4,0.3,0.1\nshop,0.3,0.1,0.2,0.4\ncafe,0.5,0.25,0.25,"
         "0\nexit,0.1,0.2,0.3,0.4\n");
    file("rewards.csv", "state,reward\nhall,0\nshop,5\ncafe,-2\nexit,0\n");
  }

  static Json from_hall(const std::string& options) {
    return json_of("chain four.csv --from hall --fractions " + options);
  }
};

TEST_F(ChainQuestions, OneStateBeforeAnother) {
  EXPECT_EQ(from_hall("--target cafe --avoid exit")["from"]["target"]["probability"], "7/12");
  EXPECT_EQ(from_hall("--target cafe --avoid hall")["from"]["target"]["probability"], "0");
  EXPECT_THAT(error_of("chain four.csv --target cafe --avoid exit,cafe"),
              HasSubstr("'cafe' is a --target too"));
  EXPECT_THAT(error_of("chain four.csv --avoid exit"), HasSubstr("name one with --target"));
}

TEST_F(ChainQuestions, ArrivalWithinSomeSteps) {
  const Json target = from_hall("--target exit --within 3")["from"]["target"];
  EXPECT_EQ(target["within"], "389/1000");
  ASSERT_EQ(target["distribution"].size(), 4U);
  EXPECT_EQ(target["distribution"][2],
            Json({{"step", 2}, {"probability", "9/50"}, {"cumulative", "7/25"}}));
  EXPECT_EQ(from_hall("--target hall --within 0")["from"]["target"]["within"], "1");
  const Json far =
      json_of("chain four.csv --target cafe --avoid exit --within 1e18")["from"]["target"];
  EXPECT_NEAR(far["within"].get<double>(), 7.0 / 12, 1e-13);
  EXPECT_EQ(far["distribution"].size(), 1001U);
}

TEST_F(ChainQuestions, Rewards) {
  const Json found = from_hall("--target exit --rewards rewards.csv");
  EXPECT_EQ(found["from"]["target"]["mean_reward"], "94/17");
  EXPECT_EQ(found["from"]["mean_reward_to_absorption"], "0");
  EXPECT_EQ(found["classes"][0]["mean_reward"], "283/404");
  EXPECT_EQ(
      csv_of("chain four.csv --target exit --rewards rewards.csv --fractions")["target_mean_reward"]
                                                                              [0],
      "94/17");
}

TEST_F(ChainQuestions, RewardsAreReadAsPeopleWriteThem) {
  const auto line_for = [](const std::string& text) {
    return "chain four.csv --fractions --rewards " + file("r.csv", text);
  };
  for (const char* text :
       {"shop,5\ncafe,-2", "\xEF\xBB\xBFState;Cost\r\n\"shop\";5,0\r\n;\r\ncafe;-2;\r\n",
        "# rents\nshop\t10/2\ncafe\t-2e0\n", "shop 5\ncafe -2\n", ",0\nshop,5\ncafe,-2\n",
        "reward,state,note\n5,shop,busy\n−2,cafe\n"})
    EXPECT_EQ(json_of(line_for(text))["classes"][0]["mean_reward"], "283/404") << text;
  for (const auto& [text, cause] : std::map<std::string, std::string>{
           {"shop,five\ncafe,-2", "line 1: the reward 'five' is not a number"},
           {"shop,5\nshop,6", "two rewards"},
           {"shp,5", "there is no state 'shp'"},
           {"shop;1,200", "may be decimal"},
           {"state,cost,rent\nshop,5,3", "which two columns count"},
           {"shop,5,3", "expected a state and its reward"},
           {"state,reward\n", "it has no rewards"}})
    EXPECT_THAT(error_of(line_for(text)), HasSubstr(cause));
  EXPECT_THAT(error_of("chain four.csv --rewards rewards.csv -o rewards.csv"),
              HasSubstr("rewards.csv"));
}

TEST_F(ChainQuestions, ARingTakesRewardsBySquare) {
  const auto found = [](const std::string& text) {
    return json_of("analyze monopoly --rewards " + file("r.csv", text));
  };
  EXPECT_NEAR(found("square,rent\nillinois avenue,100")["mean_reward_per_roll"].get<double>(),
              3.1858, 1e-4);
  EXPECT_NEAR(found("10,0\njail,-100")["mean_reward_per_roll"].get<double>(), -3.95, 1e-4);
  const Json jail = found("10,1");
  EXPECT_NEAR(
      jail["mean_reward"].get<double>(),
      jail["long_run"][10]["turns"].get<double>() + jail["long_run"][11]["turns"].get<double>(),
      1e-15);
  EXPECT_EQ(json_of("analyze empty --squares 4 --finish wrap --fractions --rewards " +
                    file("r.csv", "1,3"))["mean_reward"],
            "3/4");
  EXPECT_THAT(error_of("analyze monopoly --rewards " + file("r.csv", "40,1")),
              HasSubstr("from 0 to 39"));
  EXPECT_THAT(error_of("analyze classic --rewards r.csv"), HasSubstr("is for a ring"));
}

TEST_F(ChainQuestions, AChainIsFittedToWalks) {
  for (const char* text :
       {"in,look,look,buy,out\nin,look,out\nin,buy,look,out\n",
        "in look look buy out\nin  look out\nin buy look out",
        "Visits\nin > look > look > buy > out\nin -> look -> out\nin → buy → look → out\n",
        ";in;look;look;buy;out\r\n;in;look;out;;\r\n;\"in\";buy;look;out;\r\n"})
    EXPECT_EQ(json_of("chain - --sequences --target out --fractions",
                      text)["from"]["target"]["mean_steps"],
              "3")
        << text;
  const std::string sheet = "who,first,second\nann,a,b\nbob,a,a\ncy,b,a\n";
  EXPECT_THAT(error_of("chain - --sequences", sheet), HasSubstr("use --labels both if so"));
  EXPECT_EQ(json_of("chain - --sequences --labels both --fractions",
                    sheet)["classes"][0]["stationary"]["a"],
            "2/3");
  EXPECT_THAT(error_of("chain - --sequences", "a,,b"), HasSubstr("line 1: a state is missing"));
  EXPECT_THAT(error_of("chain - --sequences", "a\nb\na\n"), HasSubstr("no walk has a step"));
  EXPECT_THAT(error_of("chain - --sequences", "sun,rain,Sun"), HasSubstr("may be one state"));
  EXPECT_EQ(json_of("chain - --sequences --labels name", "a,b,A,a")["state_count"], 3);
}

TEST_F(ChainQuestions, AMatrixMayBeAnObjectOfObjects) {
  const auto shares_of = [](const std::string& options, const std::string& text) {
    return json_of("chain - --fractions " + options, text)["classes"][0]["stationary"];
  };
  const Json shares{{"sun", "10/11"}, {"rain", "1/11"}};
  EXPECT_EQ(
      shares_of("", R"({"sun": {"rain": 0.1, "sun": "9/10"}, "rain": {"sun": 1, "rain": null}})"),
      shares);
  EXPECT_EQ(shares_of("--by-columns", R"({"sun": {"rain": 1, "sun": 0.9}, "rain": {"sun": 0.1}})"),
            shares);
  EXPECT_EQ(shares_of("--normalize", R"({"sun": {"rain": 1, "sun": 9}, "rain": {"sun": 4}})"),
            shares);
  EXPECT_THAT(command("chain -", R"({"a": {"b": 1}})").err, HasSubstr("'b', so it is taken never"));
  EXPECT_THAT(error_of("chain -", "{\"a\": {\"a\": 1},\n\"a\": {\"a\": 1}}"),
              HasSubstr("line 2: the state 'a' is given twice"));
  EXPECT_THAT(error_of("chain -", R"({"a": {"a": 0.5, "a": 0.5}})"), HasSubstr("given twice"));
  EXPECT_THAT(error_of("chain -", R"({"a": [1]})"), HasSubstr("has no object of its own"));
}

TEST_F(ChainQuestions, TheTextBeginsWithWhatWasAsked) {
  EXPECT_THAT(command("chain four.csv --target cafe --avoid exit --fractions").out,
              ::testing::StartsWith(
                  "From state hall, a walk reaches cafe before exit with a chance of 0.58333."));
  EXPECT_THAT(command("chain four.csv --rewards rewards.csv").out,
              HasSubstr("The mean reward of a step is 0.70050.\n\nMean rewards\n  Of a step"));
  EXPECT_THAT(
      command("chain four.csv --steps 2").out,
      ::testing::StartsWith("After 2 steps from state hall, a walk is most likely in state hall"));
  const std::string line = command("chain -", "from,to,p\na,b,1\nb,c,1\nc,c,1\n").out;
  EXPECT_THAT(line, HasSubstr("Classes of one state: c (absorbing); a, b (transient).\n"));
  EXPECT_THAT(line, Not(HasSubstr("stationary")));
}

}  // namespace
}  // namespace ladders::testing
