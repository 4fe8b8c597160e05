// A file is replaced only where the user asked for that, or where nothing is lost.

#include "ladders/front/cli/interrupt.hpp"
#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

using LostFiles = InFolder;

constexpr const char* thirty_squares = "squares = 30\n[ladders]\n3 = 22\n[snakes]\n27 = 1\n";
constexpr const char* quick_report = "report empty --squares 6 --games 10";

void expect_refused_and_kept(const std::string& line, const std::string& name, const char* cause) {
  const std::string before = contents(name);
  EXPECT_THAT(error_of(line), HasSubstr(cause)) << line;
  EXPECT_EQ(contents(name), before) << line;
}

TEST_F(LostFiles, ADesignThatMissesItsTargetLeavesItsInput) {
  file("k.toml", thirty_squares);
  const Outcome missed = command("design k.toml --mean 1.5 --seconds 0.05 -o k.toml");
  EXPECT_EQ(missed.status, 1);
  EXPECT_THAT(missed.err, HasSubstr("'k.toml' is left as it was, as the target was missed"));
  EXPECT_EQ(contents("k.toml"), thirty_squares);
  EXPECT_EQ(Game::parse(missed.out).squares, 30);
  EXPECT_EQ(command("design k.toml --mean 1.5 --seconds 0.05 -o other.toml").status, 0);
}

TEST_F(LostFiles, AnInterruptedDesignLeavesItsInput) {
  file("k.toml", thirty_squares);
  cli::interrupt().requested = true;
  const Outcome stopped = command("design k.toml --minimize mean -o k.toml");
  cli::interrupt().requested = false;
  EXPECT_THAT(stopped.err, HasSubstr("left as it was, as the search was interrupted"));
  EXPECT_EQ(contents("k.toml"), thirty_squares);
}

TEST_F(LostFiles, ADesignThatReachesItsTargetReplacesItsInputAgainAndAgain) {
  file("k.toml", thirty_squares);
  for (const int mean : {12, 15}) {
    const auto line = fmt::format("design k.toml --mean {} --tolerance 0.5 --seed 1", mean);
    EXPECT_EQ(command(line + " -o k.toml").status, 0);
    EXPECT_NEAR(analyze(Game::load("k.toml")).moments->mean.value(), mean, 0.5);
  }
}

TEST_F(LostFiles, WhatAGameFileHoldsBesidesItsGameIsNeverDropped) {
  for (const char* text :
       {"# Mia's board\nsquares = 30\n", "squares = 30 # as on the lid", "name = 'No. #1' #\n",
        "# ladders design: \"Target reached: mean 9 turns. Seed 4.\"\n# Mine\nsquares = 30\n",
        "# ladders design: \"Target reached: mean 9 turns. Seed 4.\" Too easy!\nsquares = 30\n"}) {
    file("k.toml", text);
    expect_refused_and_kept("show k.toml --dice d4 -o k.toml", "k.toml", "has comments");
    expect_refused_and_kept("design k.toml --mean 12 -o k.toml", "k.toml", "has comments");
  }
  file("k.toml", "jumps = [{from = 3, to = 22, drawn_by = 'Mia'}]\n");
  expect_refused_and_kept("show k.toml -o k.toml", "k.toml", "has parts that Ladders ignores");
  file("k.toml", "name = 'No. #1'\n[captions]\n7 = \"# of the house\"\n");
  EXPECT_EQ(command("show k.toml --dice d4 -o k.toml").status, 0);
}

TEST_F(LostFiles, TomlNeverReplacesAGameInAnotherForm) {
  file("g.csv", "from,to\n3,40\n");
  file("g.json", R"({"squares": 30})");
  std::filesystem::create_symlink("g.csv", "link.toml");
  for (const char* line : {"show g.csv --format toml -o g.csv", "show g.csv -o link.toml",
                           "design g.csv --mean 30 -o link.toml"})
    expect_refused_and_kept(line, "g.csv", "in another form than TOML");
  expect_refused_and_kept("show g.json --format toml -o g.json", "g.json", "another form");
}

TEST_F(LostFiles, AReportWithoutANameReplacesOnlyAnUntouchedReport) {
  EXPECT_EQ(command(quick_report).status, 0);
  EXPECT_EQ(command(quick_report + std::string(" --name Second")).status, 0);
  std::string page = contents("report.html");
  EXPECT_THAT(page, HasSubstr("<h1>Second"));
  for (const std::string& own : {page.insert(page.find("<main>"), "<p>For class 7b</p>"),
                                 std::string("<h1>Annual report</h1>")}) {
    file("report.html", own);
    expect_refused_and_kept(quick_report, "report.html", "name the file to write with -o");
  }
  EXPECT_EQ(command(quick_report + std::string(" -o report.html")).status, 0);
  file("report.html", "<main></main>\n<footer>Made by Ladders 0.2.0.</footer>\n");
  EXPECT_EQ(command(quick_report).status, 0);
}

TEST_F(LostFiles, LabelsReplaceOnlyLabelsOfTheirOwnKind) {
  for (const char* format : {"prism", "storm", "prism"}) {
    const std::string line = "matrix --enter-on 6 --effects '5: miss 2' -o x.tra --format ";
    EXPECT_EQ(command(line + format).status, 0);
  }
  const std::string transitions = contents("x.tra");
  for (const std::string& own : {"9=\"lucky\" " + contents("x.lab"), std::string("Lab notes\n"),
                                 std::string("0=\"init\" 1=\"deadlock\"\n0: 0\n")}) {
    file("x.lab", own);
    expect_refused_and_kept("matrix -o x.tra", "x.lab", "the labels would overwrite 'x.lab'");
    EXPECT_EQ(contents("x.tra"), transitions);
  }
}

}  // namespace
}  // namespace ladders::testing
