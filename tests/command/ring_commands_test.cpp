#include "ladders/rules/settings/grid.hpp"
#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

using Monopoly = InFolder;
using RingCommands = InFolder;

void expect_same_shares(const Json& found, const Json& known) {
  ASSERT_EQ(found.size(), known.size());
  for (std::size_t i = 0; i < known.size(); ++i) {
    for (const char* key : {"square", "in_jail"}) EXPECT_EQ(found[i][key], known[i][key]);
    for (const char* key : {"turns", "rolls"})
      EXPECT_NEAR(found[i][key].get<double>(), known[i][key].get<double>(), 1e-12) << known[i];
  }
}

TEST_F(Monopoly, TheLongRunIsAsIsKnown) {
  const Json cases = Json::parse(contents(LADDERS_SOURCE_DIR "/tests/data/monopoly.json"));
  ASSERT_EQ(cases.size(), 2U);
  for (const Json& known : cases) {
    expect_same_shares(json_of("analyze - --input-format json", known["game"].dump())["long_run"],
                       known["long_run"]);
    expect_same_shares(json_of("analyze monopoly --jail-turns " +
                               known["game"]["rules"]["jail_turns"].dump())["long_run"],
                       known["long_run"]);
  }
}

TEST_F(Monopoly, TheTextBeginsWithTheMostAndTheLeastVisited) {
  const std::string text = command("analyze monopoly --details").out;
  EXPECT_THAT(text, ::testing::StartsWith("The most visited are jail (10) with "));
  EXPECT_THAT(text.substr(0, 300), ::testing::ContainsRegex("Illinois.*least visited.*Chance"));
  // Truman Collins's figures, which are by the roll.
  EXPECT_THAT(text, ::testing::ContainsRegex("24 +Illinois Avenue +[0-9.]+% +3\\.1858%"));
  EXPECT_THAT(text, ::testing::ContainsRegex("10 +In jail +[0-9.]+% +3\\.9500%"));
}

TEST_F(Monopoly, AFileWithItOpensWhole) {
  const std::string text = contents(LADDERS_SOURCE_DIR "/tests/data/format-3-ring.toml");
  EXPECT_EQ(Game::parse(text).to_toml(), in_newest_format(text));
}

TEST_F(Monopoly, TheStartIsForgotten) {
  const Json distances = json_of("position monopoly --turn 300")["distances"];
  EXPECT_NEAR(distances.front()["distance"].get<double>(), 1 - 0.031357958722, 1e-11);
  EXPECT_EQ(distances.back()["turn"], 300);
  EXPECT_LT(distances.back()["distance"].get<double>(), 1e-12);
  EXPECT_NEAR(json_of("position monopoly --turn 1e15")["squares"][0]["probability"].get<double>(),
              0.031357958722, 1e-11);
}

TEST_F(Monopoly, ItIsLaidOutAsPeopleKnowIt) {
  const Json grid = json_of("show monopoly")["grid"];
  ASSERT_EQ(grid.size(), 11U);
  EXPECT_EQ(grid[10], Json({10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0}));
  EXPECT_EQ(grid[0][0], 20);
  EXPECT_EQ(grid[0][10], 30);
  EXPECT_EQ(grid[5][5], nullptr);
}

TEST_F(RingCommands, EverySquareLiesBesideTheNext) {
  for (Square squares = 1; squares <= 200; ++squares) {
    const Grid grid(Game{.squares = squares, .rules = {.finish = Finish::wrap}});
    for (Square square = 0; square < squares; ++square) {
      const auto [column, row] = grid.place(square);
      ASSERT_EQ(grid.square_at(column, row), square) << squares;
      const bool closes = !grid.is_zigzag() && squares % 2 == 0;
      if (square + 1 < squares || closes) {
        EXPECT_EQ(distance(grid.place_of(square), grid.place_of((square + 1) % squares)), 1)
            << squares;
      }
    }
  }
}

TEST_F(RingCommands, MovesGoRoundBothWays) {
  const std::string ring = "play empty --squares 6 --finish wrap ";
  EXPECT_EQ(json_of(ring + "--dice 4,-5,13 --rolls 4,4,-5,13")["path"], Json({0, 4, 2, 3, 4}));
  EXPECT_EQ(json_of(ring + "--jumps 0:2 --rolls 6")["path"], Json({0, 2}));
  EXPECT_EQ(json_of(ring + "--groups red:1,3 --effects '4: next red 4' --rolls 4")["path"],
            Json({0, 3}));
  const Json played = json_of(ring + "--players 3 --bump");
  EXPECT_EQ(played["rounds"], 30);
  EXPECT_EQ(played["stuck"], false);
}

TEST_F(RingCommands, EveryCommandAboutPlacesTakesOne) {
  for (const std::string ring : {"monopoly --at jail", "empty --finish wrap --squares 1",
                                 "empty --finish wrap --squares 7 --enter-on 6 --jumps 0:3,6:1",
                                 "empty --finish wrap --squares 4 --paths 'a1 a2 b2 b1' --dice 2:1",
                                 "empty --finish wrap --squares 2600"}) {
    for (const std::string line :
         {"analyze", "analyze --format csv", "analyze --format latex", "play",
          "simulate --max-turns 10 --games 10", "simulate --max-turns 10 --games 10 --format csv",
          "position --turn 2", "position --turn 2 --format csv", "plot board -o a.svg",
          "plot visits -o a.svg", "plot heatmap --turn 3 -o a.svg", "plot matrix -o a.svg"}) {
      const Outcome outcome = command(fmt::format("{} {}", line, ring));
      EXPECT_EQ(outcome.status, 0) << line << ' ' << ring << ": " << outcome.err;
      EXPECT_THAT(outcome.out, Not(::testing::ContainsRegex("nan|Finish|undefined")));
    }
  }
}

TEST_F(RingCommands, AHeatmapIsOfOneSizeWhetherAnyoneIsInJailOrNot) {
  const auto opening_tag = [](const std::string& turn) {
    const std::string svg = command("plot heatmap monopoly --format svg --turn " + turn).out;
    return svg.substr(svg.find("viewBox"), 26);
  };
  EXPECT_EQ(opening_tag("0"), opening_tag("5"));
}

TEST_F(RingCommands, ItsMatrixHasNoFinish) {
  const Json found = json_of("matrix monopoly");
  EXPECT_EQ(found["states"].size(), 40U);
  EXPECT_EQ(found["square_to_state"].size(), 40U);
  EXPECT_EQ(json_of("spectrum monopoly")["stationary"].size(), 1U);
  EXPECT_EQ(command("matrix monopoly --format prism -o ring.tra").status, 0);
  EXPECT_EQ(json_of("chain ring.tra")["classes"].size(), 1U);
}

TEST_F(RingCommands, QuestionsOfLengthAreRefusedWithWhatToAsk) {
  for (const std::string line :
       {"distribution", "race", "strategy", "strategy --players 2", "sweep --vary start",
        "design --mean 20", "analyze --only moments", "matrix --fundamental",
        "plot length -o a.svg", "plot remaining -o a.svg", "plot race -o a.svg",
        "plot jumps -o a.svg", "plot length -o a.svg classic"})
    EXPECT_THAT(error_of(line + " monopoly"), HasSubstr("nobody finishes a ring; ask where"))
        << line;
}

TEST_F(RingCommands, WhatMakesNoSenseIsRefused) {
  for (const auto& [options, cause] :
       std::map<std::string, std::string>{{"--pieces 2", "cannot be played with --pieces"},
                                          {"--pick 2", "a choice for the player"},
                                          {"--effects '5: hold'", "'hold'"},
                                          {"--effects '5: go 40'", "ends at square 39"},
                                          {"--effects '5: forward 40'", "for ever"},
                                          {"--jumps 5:40", "ends at square 39"},
                                          {"--start 40", "from 0 to 39"},
                                          {"--at 40", "from 0 to 39"}})
    EXPECT_THAT(error_of("analyze monopoly " + options), HasSubstr(cause));
}

TEST_F(RingCommands, TheReportTellsOfTheLongRunAlone) {
  EXPECT_EQ(command("report monopoly --games 1 --captions '3: </script>' -o ring.html").status, 0);
  const std::string page = contents("ring.html");
  EXPECT_THAT(page, HasSubstr("Illinois Avenue (24)"));
  EXPECT_THAT(page, HasSubstr("How fast is the start forgotten?"));
  EXPECT_THAT(page, HasSubstr("This is \\u003c/script>."));
  EXPECT_THAT(page, Not(::testing::ContainsRegex("wins|Finished|Turns left")));
}

}  // namespace
}  // namespace ladders::testing
