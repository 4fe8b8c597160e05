// Figures to a chosen number of digits, and tables in LaTeX.

#include <sstream>

#include "ladders/presentation/data/latex.hpp"
#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

using Digits = InFolder;
using Latex = InFolder;

TEST_F(Digits, SetTheFiguresOfEveryCommandThatHasAny) {
  file("coin.csv", ",a,b\na,1/3,2/3\nb,1,0\n");
  for (const auto& [line, few, many] : std::vector<std::array<std::string, 3>>{
           {"analyze", " 39.2 turns", " 39.2251223 turns"},
           {"simulate --games 10 --seed 1", " 39.2\n", " 39.2251223\n"},
           {"distribution --turns 7", " 0.00151 ", " 0.00151105967 "},
           {"position --turn 1", " 0.167\n", " 0.166666667\n"},
           {"matrix --rows 0", " 0.167\n", " 0.166666667\n"},
           {"race", " 50.8% ", " 50.7911"},
           {"strategy empty --squares 2 --dice 1,2,3 --pick 2", "lasts 1.80 turns",
            "lasts 1.80000000 turns"},
           {"sweep --vary finish", " 39.2 turns", " 39.225122"},
           {"design --squares 30 --mean 15.5 --seed 1", " 15.5 turns", " 15."},
           {"chain coin.csv", " 0.600 ", " 0.600000000 "}}) {
    EXPECT_THAT(command(line + " --digits 3").out, HasSubstr(few)) << line;
    EXPECT_THAT(command(line + " --digits 9").out, HasSubstr(many)) << line;
    EXPECT_NE(command(line + " --digits 3").out, command(line + " --digits 9").out) << line;
  }
}

TEST_F(Digits, OfADoubleStopWhereItsBoundDoes) {
  const std::string rounded = command("analyze --only moments --digits 30").out;
  EXPECT_THAT(rounded, ::testing::ContainsRegex(" 39\\.22512230823[0-9]{0,2} turns"));
  EXPECT_THAT(rounded, HasSubstr("fewer digits than --digits"));
  EXPECT_THAT(
      command("analyze empty --squares 3 --dice d3 --finish overshoot --fractions --digits 30").out,
      HasSubstr("16/9 (1.77777777777777777777777777778) turns"));
  EXPECT_THAT(command("analyze --only moments --digits 8").out, Not(HasSubstr("fewer digits")));
}

TEST_F(Digits, NeverRoundAChanceToCertaintyOrChangeData) {
  EXPECT_THAT(command("analyze empty --squares 2 --dice 1:1,2:9999 --only squares --digits 2").out,
              HasSubstr(" 0.010%"));
  EXPECT_THAT(command("analyze empty --squares 2 --dice 1:9999,2:1 --only squares --digits 2").out,
              HasSubstr(" 99.990%"));
  EXPECT_EQ(json_of("analyze --digits 2"), json_of("analyze"));
  EXPECT_THAT(error_of("analyze --digits 0"), HasSubstr("--digits: 0 is out of range"));
}

TEST_F(Digits, AreAnOptionOfWrite) {
  std::ostringstream out;
  write(out, analyze(game_of("classic")), Format::latex, {.digits = 4});
  EXPECT_THAT(out.str(), HasSubstr("mean & 39.23 \\\\"));
  EXPECT_THAT(refusal_of([&] { write(out, show(game_of("classic")), Format::latex); }),
              HasSubstr("cannot be written as latex"));
}

TEST_F(Latex, HasTheCellsOfTheCsv) {
  EXPECT_EQ(command("matrix empty --squares 2 --dice d3 --fractions -o m.tex").status, 0);
  EXPECT_THAT(contents("m.tex"), HasSubstr(R"(\begin{tabular}{r|rrr}
square & 0 & 1 & 2 \\
\hline
0 & $\frac{1}{3}$ & $\frac{1}{3}$ & $\frac{1}{3}$ \\
1 & 0 & $\frac{2}{3}$ & $\frac{1}{3}$ \\
2 & 0 & 0 & 1 \\
\end{tabular})"));
  EXPECT_THAT(command("distribution --turns 7,500 --format latex --digits 2").out,
              HasSubstr("7 & 0.0015 & 0.0015 & 1 \\\\\n500 & $9.5 \\times 10^{-11}$"));
  EXPECT_THAT(command("analyze --dice 2d6 --format latex").out, HasSubstr("mean & $\\infty$"));
  EXPECT_THAT(command("position --turn 0 --enter-on 6 --format latex").out,
              HasSubstr("waiting & 82 & 1 \\\\"));
}

TEST_F(Latex, KeepsAUsersTextAsText) {
  EXPECT_EQ(latex_text(R"(\input{x} 5% & $_#)"), R"(\textbackslash{}input\{x\} 5\% \& \$\_\#)");
  EXPECT_EQ(latex_text("α 蛇"), R"($\alpha$ {[}U+86C7])");
}

TEST_F(Latex, RefusesATableThatTexCannotSet) {
  EXPECT_THAT(error_of("matrix empty --squares 1000 -o m.tex"), HasSubstr("TeX cannot set"));
  EXPECT_FALSE(std::filesystem::exists("m.tex"));
  EXPECT_THAT(error_of("race -o race.tex"), HasSubstr("race cannot write"));
}

}  // namespace
}  // namespace ladders::testing
