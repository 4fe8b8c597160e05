// How the fundamental matrix and the figures of any chain are asked for, and written.

#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

class Homework : public InFolder {
 protected:
  /// A walk on a, b and c that ends at either end.
  static std::string corridor() {
    return file("corridor.csv",
                "from,to,probability\nleft,left,1\na,left,1/2\na,b,1/2\nb,a,1/2\nb,c,1/2\n"
                "c,b,1/2\nc,right,1/2\nright,right,1\n");
  }
};

TEST_F(Homework, TheFundamentalMatrixHasOnlyTheStatesThatAreLeft) {
  const std::string line = "matrix empty --squares 3 --dice d2 --fundamental --fractions";
  EXPECT_EQ(command(line + " --format csv").out, "square,0,1,2\n0,1,1/2,3/2\n1,0,1,1\n2,0,0,2\n");
  EXPECT_THAT(command(line).out,
              HasSubstr("     0    1    2\n  0  1  1/2  3/2\n  1  0    1    1\n"));
  const Json found = json_of(line);
  EXPECT_EQ(found["transient"], Json::parse("[0, 1, 2]"));
  EXPECT_EQ(found["entries"].back(),
            Json::parse(R"({"from_state": 2, "to_state": 2, "visits": "2"})"));
  // Waiting is numbered after the finish, and square 2 is a trap.
  EXPECT_EQ(
      command("matrix empty --squares 3 --dice 2,3 --enter-on 3 --fundamental --format csv").out,
      "square,0,1,waiting\n0,1.0,0,0\n1,0,2.0,0\nwaiting,1.0,0,2.0\n");
  EXPECT_THAT(
      command("matrix empty --squares 3 --dice 2,3 --enter-on 3 --fundamental --format mtx").out,
      HasSubstr("% State 3 is waiting\n3 3 4\n1 1 1\n2 2 2\n3 1 1\n3 3 2\n"));
}

TEST_F(Homework, TheFundamentalMatrixRefusesWhatItCannotBe) {
  EXPECT_THAT(error_of("matrix --fundamental --power 2"), HasSubstr("leave out --power"));
  EXPECT_THAT(error_of("matrix --fundamental --rows 100"), HasSubstr("not transient"));
  EXPECT_THAT(error_of("matrix --fundamental --format prism"), HasSubstr("holds only chances"));
  EXPECT_THAT(error_of("matrix empty --squares 1e5 --fundamental"),
              HasSubstr("100,000 by 100,000"));
  EXPECT_EQ(json_of("matrix empty --squares 1e5 --fundamental --rows 99999")["entries"].size(), 1U);
}

TEST_F(Homework, OnlyASmallMatrixPrintsAsOne) {
  EXPECT_THAT(command("matrix empty --squares 2 --dice d3").out,
              HasSubstr("  1       0  0.6667  0.3333\n  2       0       0       1\n"));
  EXPECT_THAT(command("matrix").out, HasSubstr("From square"));
}

TEST_F(Homework, AChainHasItsFundamentalMatrix) {
  const std::string line = "chain " + corridor() + " --fundamental --fractions";
  EXPECT_EQ(command(line + " --format csv").out,
            "state,a,b,c\na,3/2,1,1/2\nb,1,2,1\nc,1/2,1,3/2\n");
  EXPECT_THAT(command(line).out, HasSubstr("  a  3/2  1  1/2\n"));
  EXPECT_EQ(json_of(line)["entries"][2],
            Json::parse(R"({"from_state": "a", "to_state": "c", "visits": "1/2"})"));
  EXPECT_THAT(command("chain - --fundamental", "0,1\n1,0\n").out, HasSubstr("It is empty"));
  EXPECT_THAT(command(line + " --each --format csv").err, HasSubstr("--each is left out"));
}

TEST_F(Homework, EveryStateHasARow) {
  const std::string line = "chain " + corridor() + " --from a --each --fractions";
  EXPECT_EQ(json_of(line + " --target right")["each"][2],
            Json::parse(R"({"state": "b", "visits": "1",
      "mean_steps_to_absorption": "4", "mean_return": null, "target_probability": "1/2",
      "mean_steps_to_target": null})"));
  EXPECT_EQ(json_of(line)["each"][2]["target_probability"], nullptr);
  auto columns = csv_of(line + " --target right");
  EXPECT_THAT(columns["visits"], ElementsAre("inf", "3/2", "1", "1/2", "inf"));
  EXPECT_THAT(columns["mean_steps_to_absorption"], ElementsAre("0", "3", "4", "3", "0"));
  EXPECT_THAT(columns["target_mean_steps_if_reached"], ElementsAre("", "5", "", "", ""));
}

TEST_F(Homework, ASpreadStartHasNoState) {
  const std::string line = "chain " + corridor() + " --from a:1/2,b:0.5 --fractions";
  const Json from = json_of(line)["from"];
  EXPECT_EQ(from["state"], nullptr);
  EXPECT_EQ(from["spread"], Json::parse(R"({"a": "1/2", "b": "1/2"})"));
  EXPECT_EQ(from["mean_steps_to_absorption"], "7/2");
  EXPECT_EQ(from["variance_steps_to_absorption"], "33/4");
  EXPECT_THAT(csv_of(line)["mean_steps_to_absorption"], ElementsAre("", "", "", "", "", "7/2"));
  EXPECT_THAT(command(line).out, HasSubstr("from a with chance 1/2 or b with chance 1/2"));
}

TEST_F(Homework, ASpreadStartIsCheckedAndALabelComesFirst) {
  const std::string from = "chain " + corridor() + " --from ";
  EXPECT_THAT(error_of(from + "a:1/2,b:1/4"), HasSubstr("sum to 0.75"));
  EXPECT_THAT(error_of(from + "a:3/2,b:-1/2"), HasSubstr("negative"));
  EXPECT_THAT(error_of(from + "a:1/2,z:1/2"), HasSubstr("there is no state 'z'"));
  EXPECT_THAT(error_of(from + "a:1/2,b"), HasSubstr("'b' has no chance"));
  const std::string odd =
      "chain " + file("odd.csv", "from,to,probability\n12:30,\"x,y\",1\n\"x,y\",12:30,1\n");
  EXPECT_EQ(json_of(odd + " --from 12:30")["from"]["state"], "12:30");
  EXPECT_EQ(json_of(odd + " --from 12:30:0.25,x,y:0.75")["from"]["spread"]["x,y"], 0.75);
}

TEST_F(Homework, AChainIsDrawnByGraphvizWithItsLabelsAsText) {
  const std::string name = file(
      "q.csv", "from,to,probability\n\"a\"\"\\\",b&lt,1/3\n\"a\"\"\\\",b&lt,2/3\nb&lt,b&lt,1\n");
  const std::string dot = command("chain " + name + " --fractions --format dot").out;
  EXPECT_THAT(dot, HasSubstr(R"("a\"\\" -> "b&amp;lt" [label="1"];)"));
  EXPECT_THAT(dot, HasSubstr(R"("b&amp;lt" [shape=doublecircle];)"));
}

TEST_F(Homework, TheChanceOfRestingIsAColumnOfTheSquares) {
  EXPECT_THAT(command("analyze --format csv").out,
              ::testing::StartsWith("square,state,visits,remaining,probability\n"));
  EXPECT_THAT(command("analyze --only squares,moments --format csv").out,
              HasSubstr("remaining,probability,finish_probability,"));
  EXPECT_EQ(csv_of("analyze --only squares,moments")["probability"].front(), "1.0");
}

}  // namespace
}  // namespace ladders::testing
