#include "ladders/presentation/data/latex.hpp"
#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

namespace fs = std::filesystem;

using Output = InFolder;

constexpr const char* weather_table = ",sun,rain\nsun,0.9,0.1\nrain,0.5,0.5\n";

TEST_F(Output, NeverReplacesAnInputUnderAnyName) {
  file("b.csv", "3,40\n");
  file("w.csv", weather_table);
  file("g.lab", "3,40\n");
  file("report.html", "3,40\n");
  fs::create_symlink("b.csv", "soft.csv");
  fs::create_hard_link("b.csv", "hard.csv");
  fs::create_directory("folder");
  command("matrix -o t.tra");
  command("plot board -o board.png");
  std::map<fs::path, std::string> before;
  for (const char* name : {"b.csv", "w.csv", "g.lab", "report.html", "t.tra", "t.lab", "board.png"})
    before[name] = contents(name);
  for (const char* line :
       {"analyze b.csv -o b.csv", "analyze b.csv -o folder/../b.csv", "analyze b.csv -o soft.csv",
        "analyze soft.csv -o ./b.csv", "simulate b.csv -o hard.csv",
        "show b.csv --dice d4 -o b.csv", "chain w.csv -o w.csv", "spectrum --chain w.csv -o w.csv",
        "chain t.tra -o t.lab", "spectrum --chain t.tra -o t.lab",
        "matrix g.lab --input-format table -o g.tra", "report report.html --input-format table",
        "plot heatmap --turn 1 --image board.png -o board.png"})
    EXPECT_THAT(error_of(line), HasSubstr("is an input of this command")) << line;
  for (const auto& [name, bytes] : before) EXPECT_TRUE(contents(name) == bytes) << name;
  EXPECT_FALSE(fs::exists("g.tra"));
}

TEST_F(Output, CsvOfASpectrumHoldsItsVectors) {
  const std::string line = "spectrum --vectors 1 --chain " + file("w.csv", weather_table);
  const auto table = csv_of(line);
  for (const char* side : {"left", "right"}) {
    EXPECT_EQ(Json::parse(table.at(side).at(0)), json_of(line)["eigenvalues"][0][side]);
    EXPECT_EQ(table.at(side).at(1), "");
  }
}

TEST_F(Output, ARationalEigenvalueIsAFraction) {
  EXPECT_EQ(
      json_of("spectrum --chain " + file("w.csv", "0.9,0.1\n0.5,0.5"))["eigenvalues"][1]["exact"],
      "2/5");
}

TEST_F(Output, LatexHasTheAccentsOfLatinLetters) {
  EXPECT_EQ(latex_text("Évé ç α 蛇"), R"(\'{E}v\'{e} \c{c} $\alpha$ {[}U+86C7])");
}

}  // namespace
}  // namespace ladders::testing
