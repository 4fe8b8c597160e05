#include <fmt/format.h>

#include <array>

#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

class ChainFiles : public InFolder {
 protected:
  static Json solve(const std::string& name, const std::string& bytes,
                    const std::string& options = "") {
    return json_of("chain " + file(name, bytes) + " " + options);
  }
};

/// The model of Haddad and Monmege, on which iteration stops far too early.
std::string slow_transitions(int half) {
  std::string lines = fmt::format("0 0 1.0\n{0} {1} 0.7\n{0} {2} 0.3\n{3} {3} 1.0\n", half,
                                  half - 1, half + 1, 2 * half);
  for (int away = 1; away < half; ++away) {
    lines += fmt::format("{0} {1} 0.5\n{0} {4} 0.5\n{2} {3} 0.5\n{2} {4} 0.5\n", half - away,
                         half - away - 1, half + away, half + away + 1, half);
  }
  return lines;
}

TEST_F(ChainFiles, ChainsThatOtherToolsGetWrong) {
  EXPECT_EQ(
      solve("a.csv", "1/2,1/2,0,0\n1/3,2/3,0,0\n0,0,0,1\n0,0,1,0\n", "--fractions")["classes"],
      Json::parse(R"([
      {"states": ["0", "1"], "closed": true, "period": 1, "stationary": {"0": "2/5", "1": "3/5"}},
      {"states": ["2", "3"], "closed": true, "period": 2, "stationary": {"2": "1/2", "3": "1/2"}}])"));

  const Json leak = solve("a.csv", "0.999999999999999,0.000000000000001\n0,1\n", "--from 0");
  EXPECT_EQ(leak["classes"][0]["closed"], false);
  EXPECT_THAT(leak["from"]["mean_steps_to_absorption"].get<double>(), IsNear(1e15, 1e-12));

  const Json split = solve("a.csv",
                           "0.5,0.49999999999999,0.00000000000001,0\n0.5,0.5,0,0\n0,0,0.5,0.5\n0."
                           "00000000000002,0,0.5,0.49999999999998\n")["classes"][0]["stationary"];
  const std::array shares{0.3333333333333333, 0.33333333333332665, 0.16666666666667335,
                          0.16666666666666666};
  for (std::size_t state = 0; state < shares.size(); ++state)
    EXPECT_THAT(split[std::to_string(state)].get<double>(), IsNear(shares.at(state), 2e-15));

  const Json prism =
      solve("a.tra", "41 80\n" + slow_transitions(20), "--from 20 --target 0 --fractions")["from"];
  EXPECT_EQ(prism["target"], Json::parse(R"({"probability": "7/10", "mean_steps": null,
      "mean_steps_if_reached": "1572862"})"));
  EXPECT_EQ(prism["mean_steps_to_absorption"], "1572862");
  const Json storm =
      solve("a.tra", "dtmc\n" + slow_transitions(100), "--from 100 --target 0")["from"];
  EXPECT_THAT(storm["target"]["probability"].get<double>(), IsNear(0.7, 1e-12));
  EXPECT_THAT(storm["mean_steps_to_absorption"].get<double>(), IsNear(3 * 0x1p99, 1e-12));
}

TEST_F(ChainFiles, EveryFormGivesOneChain) {
  // A file, and the name of the state that has 5/6 in the long run.
  const std::vector<std::array<std::string, 3>> forms{
      {"r.csv", "\"\",\"V1\",\"V2\"\n\"1\",0.9,0.1\n\"2\",0.5,0.5\n", "1"},
      {"r.csv", "\"V1\",\"V2\"\n9e-01,0.1\n0.5,0.5\n", "V1"},
      {"r.csv", "\"\";\"a\";\"b\"\n\"a\";0,9;1e-01\n\"b\";0,5;0,5\n", "a"},
      {"r.txt", "\"a\" \"b\"\n\"a\" 0.9 0.1\n\"b\" 0.5 0.5\n", "a"},
      {"r.txt", "\"1\" \"2\"\n\"1\" 0.9 0.1\n\"2\" 0.5 0.5\n", "1"},
      {"p.csv", ",sun,rain\nsun,0.9,0.1\nrain,0.5,0.5\n", "sun"},
      {"p.csv", ",rain,sun\nsun,0.1,0.9\nrain,0.5,0.5\n", "sun"},
      {"p.csv", ",0,1\n0,0.9,0.1\n1,0.5,0.5\n", "0"},
      {"p.csv", ",a,b\n0,0.9,0.1\n1,0.5,0.5\n", "a"},
      {"p.csv", "0,1\n0.9,0.1\n0.5,0.5\n", "0"},
      {"p.csv", "from,a,b\na,0.9,0.1\nb,0.5,0.5\n", "a"},
      {"n.txt", "9.000000000000000222e-01 1.000000000000000056e-01\n5.0e-01 5.0e-01\n", "0"},
      {"n.csv", "# a,b\n0.9,0.1\n0.5,0.5\n", "a"},
      {"s.csv", "\ufeffThe weather;;\r\n;;\r\n;\"a, b\";c\r\n\"a, b\";90%;10%\r\nc;1/2;1/2\r\n",
       "a, b"},
      {"e.csv", "From,To,Probability\nx,x,0.9\nx,y,0.1\ny,x,1/4\ny,x,1/4\ny,y,.5\n", "x"},
      {"c.mtx",
       "%%MatrixMarket MATRIX Coordinate Real General\n% hello\n2 2 5\n2 2 .5\n1 1 .4\n1 1 .5\n1 2 "
       ".1\n2 1 .5\n",
       "1"},
      {"a.mtx", "%%MatrixMarket matrix array real general\n2 2\n0.9\n0.5\n0.1\n0.5\n", "1"},
      {"p.tra", "# Transitions (DTMC)\n2 4\n\n0 0 .9 stay\n0 1 1e-1 go\n# so\n1 0 1/2\n1 1 0.5\n",
       "0"},
      {"s.tra", "DTMC\n0 0 0.9\n0 1 0.1\n1 0 0.5\n1 1 0.5\n", "0"},
  };
  for (const auto& [name, bytes, state] : forms)
    EXPECT_NEAR(solve(name, bytes)["classes"][0]["stationary"].value(state, 0.0), 5.0 / 6, 1e-15)
        << bytes;
  EXPECT_EQ(solve("a.csv", "0.9,0.5\n0.1,0.5\n",
                  "--by-columns --fractions")["classes"][0]["stationary"]["0"],
            "5/6");
  EXPECT_EQ(
      solve("a.csv", "9,1\n5,5\n", "--normalize --fractions")["classes"][0]["stationary"]["0"],
      "5/6");
}

TEST_F(ChainFiles, SymmetricPatternAndDeadlocks) {
  for (const char* body : {"array real symmetric\n2 2\n0.25\n0.75\n0.25\n",
                           "coordinate real symmetric\n2 2 3\n1 1 .25\n2 1 .75\n2 2 .25\n"}) {
    EXPECT_EQ(solve("a.mtx", std::string("%%MatrixMarket matrix ") + body,
                    "--steps 1")["from"]["after_steps"]["2"],
              0.75);
  }
  EXPECT_EQ(
      solve("a.mtx",
            "%%MatrixMarket matrix coordinate pattern general\n2 2 2\n1 2\n2 1\n")["classes"][0]
                                                                                  ["period"],
      2);
  EXPECT_EQ(solve("a.tra", "2 1\n0 1 1\n")["classes"][1]["closed"], true);
}

TEST_F(ChainFiles, FaultsAreRefusedByName) {
  const std::vector<std::array<std::string, 3>> cases{
      {"a.csv", "0,0.3,0.3\n0,1,0\n0,0,1\n", "row 0 sums to 0.6"},
      {"a.csv", "0.333,0.333,0.333\n0,1,0\n0,0,1\n", "--normalize"},
      {"a.csv", "0.9,0.5\n0.1,0.5\n", "--by-columns"},
      {"a.csv", "1.5,-0.5\n0,1\n", "line 1: the entry -0.5 is negative"},
      {"a.csv", "NaN,0.25,0.25\n0.1,0.9,0\n0,0.5,0.5\n", "line 1: the entry 'NaN'"},
      {"a.csv", "from,to,p\na,a,\n", "line 2: an entry is missing"},
      {"a.csv", "0.5,0.5,0\n0,0.5,0.5\n", "square"},
      {"a.csv", ",a,a\na,1,0\na,0,1\n", "two states are labelled 'a'"},
      {"a.mtx", "%%MatrixMarket matrix coordinate real general\n2 2 4\n1 1 0.5\n1 2 0.5\n2 2 1\n",
       "4 entries announced, 3 found"},
      {"a.mtx", "%%MatrixMarket matrix coordinate complex general\n1 1 1\n1 1 1 0\n", "'complex'"},
      {"a.mtx", "%%MatrixMarket matrix array real general\n40000000 40000000\n1\n", "announced"},
      {"a.mtx", "%%MatrixMarket matrix coordinate real general\n40000000 40000000 1\n1 1 1\n",
       "row 2 sums to 0"},
      {"a.tra", "40000000 1\n0 0 1\n", "are claimed"},
      {"a.tra", "9999999999999 1\n0 0 1\n", "out of range"},
      {"a.tra", "ctmc\n0 1 3\n", "CTMC"},
      {"a.tra", "# Transitions (CTMC)\n1 1\n0 0 1\n", "CTMC"},
      {"a.tra", "2 2 2\n0 0 1 1\n1 0 1 1\n", "MDP"},
      {"a.tra", "1 1\n0 0 [0.9,1]\n", "interval"},
  };
  for (const auto& [name, bytes, cause] : cases)
    EXPECT_THAT(error_of("chain " + file(name, bytes)), HasSubstr(cause));
}

TEST_F(ChainFiles, RoundedRowIsRescaledWithANoteUnderFractions) {
  file("a.csv", "0.333333333333333,0.666666666666666\n1,0\n");
  EXPECT_EQ(command("chain a.csv").err, "");
  EXPECT_THAT(command("chain a.csv --fractions").err, HasSubstr("rescaled"));
}

TEST_F(ChainFiles, ExportedGamesReadBackToTheSameMean) {
  for (const std::string rules : {"", " --enter-on 6 --roll-again 6"}) {
    const Json game = json_of("analyze --fractions --only moments" + rules);
    const double mean = fraction(game["length"]["mean"].get<std::string>()).to_double();
    const auto read_back = [&](const std::string& written, const std::string& read) {
      EXPECT_EQ(command(fmt::format("matrix {}{}", written, rules)).status, 0);
      return json_of("chain " + read)["from"]["target"]["mean_steps"];
    };
    EXPECT_EQ(read_back("--fractions -o a.tra", "a.tra --target end --fractions"),
              game["length"]["mean"]);
    EXPECT_THAT(read_back("--format storm -o b.tra", "b.tra --target end").get<double>(),
                IsNear(mean, 1e-12));
    EXPECT_THAT(
        read_back("-o c.mtx", rules.empty() ? "c.mtx --target 82" : "c.mtx --from 83 --target 82")
            .get<double>(),
        IsNear(mean, 1e-12));
    EXPECT_THAT(read_back("-o d.csv", rules.empty() ? "d.csv --target 100"
                                                    : "d.csv --from waiting --target 100")
                    .get<double>(),
                IsNear(mean, 1e-12));
  }
  EXPECT_THAT(command("matrix --format dot --fractions").out,
              HasSubstr(R"("52" -> "53" [label="1/3"];)"));
}

TEST_F(ChainFiles, LabelsStayText) {
  file("a.csv",
       "from,to,probability\n=1+1,\"@x \"\"y\"\"\",1\n\"@x "
       "\"\"y\"\"\",\x1b[31m,1\n\x1b[31m,=1+1,1\n");
  EXPECT_THAT(command("chain a.csv --format csv").out, HasSubstr("\n'=1+1,0,true,3,"));
  EXPECT_THAT(command("chain a.csv --format csv").out, HasSubstr("\n\"'@x \"\"y\"\"\",0,"));
  EXPECT_THAT(command("chain a.csv").out, Not(HasSubstr("\x1b")));
  EXPECT_EQ(json_of("chain a.csv")["classes"][0]["states"][1], "@x \"y\"");
}

}  // namespace
}  // namespace ladders::testing
