#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

namespace fs = std::filesystem;

using Output = InFolder;

TEST_F(Output, MayReplaceAGameFileWithAnother) {
  command("show -o mine.toml");
  EXPECT_EQ(command("show mine.toml --dice d4 -o mine.toml").status, 0);
  EXPECT_EQ(Game::load("mine.toml").rules.dice.text(), "d4");
  EXPECT_THAT(error_of("show mine.toml --format text -o mine.toml"), HasSubstr("is an input"));
  file("classic", "not the built-in game");
  EXPECT_EQ(command("analyze classic -o classic").status, 0);
}

TEST_F(Output, GoesThroughALinkAndLeavesIt) {
  fs::create_symlink("real.toml", "link.toml");
  for (const std::string game : {"classic", "hasbro"}) {
    command("show -o link.toml " + game);
    EXPECT_TRUE(fs::is_symlink("link.toml"));
    EXPECT_EQ(Game::load("real.toml").name, game);
  }
}

TEST_F(Output, LabelFileNamesEverySquare) {
  const std::string small = "matrix empty --squares 3 --dice d2 --jumps 1:2 --enter-on 1 ";
  EXPECT_THAT(command(small + "-o p.tra").err, HasSubstr("'p.lab' labels them, as in square_3"));
  EXPECT_EQ(contents("p.lab"),
            "0=\"init\" 1=\"deadlock\" 2=\"end\" 3=\"square_0\" 4=\"square_2\" 5=\"square_3\" "
            "6=\"waiting\"\n0: 3\n1: 4\n2: 2 5\n3: 0 6\n");
  command(small + "--format storm -o s.tra");
  EXPECT_EQ(contents("s.lab"),
            "#DECLARATION\ninit end square_0 square_2 square_3 waiting\n#END\n"
            "0 square_0\n1 square_2\n2 end square_3\n3 init waiting\n");
  EXPECT_THAT(command(small + "--format mtx").out, HasSubstr("% State 2 is square_2\n"));
}

TEST_F(Output, AStatesNumberIsNotTakenForASquare) {
  command("matrix -o g.tra");
  for (const std::string line : {"chain g.tra ", "chain g.tra --input-format tra "}) {
    const Outcome by_number = command(line + "--target 50");
    EXPECT_THAT(by_number.err,
                HasSubstr("--target: 50 is the number of a state, which is square 61"));
    EXPECT_THAT(by_number.out, HasSubstr("Chance of reaching state 50 (square 61)"));
  }
  EXPECT_THAT(command("chain g.tra --from 50").err,
              HasSubstr("--from: 50 is the number of a state"));
  EXPECT_EQ(command("chain g.tra --from 0 --target square_50").err, "");
  EXPECT_EQ(json_of("chain g.tra --target square_61"), json_of("chain g.tra --target 50"));
  EXPECT_THAT(json_of("chain g.tra --from square_52 --target end")["from"]["target"]["mean_steps"]
                  .get<double>(),
              IsNear(analyze(game_of("classic"), {.at = 52}).moments->mean, 1e-12));
}

TEST_F(Output, CsvOfAChainHoldsWhatWasAskedFor) {
  file("ruin.csv", ",a,b,c\na,1,0,0\nb,1/6,1/2,1/3\nc,0,0,1\n");
  EXPECT_EQ(
      command("chain ruin.csv --from b --target c --steps 1 --fractions --format csv").out,
      "state,class,closed,period,stationary,after_steps,mean_steps_to_absorption,"
      "variance_steps_to_absorption,class_absorption,target_probability,target_mean_steps,"
      "target_mean_steps_if_reached\n"
      "a,0,true,1,1,1/6,,,1/3,,,\nb,1,false,1,,1/2,2,2,,2/3,inf,2\nc,2,true,1,1,1/3,,,2/3,,,\n");
  file("flip.csv", "0,1\n1,0\n");
  const auto walk = csv_of("chain flip.csv --walk 4 --seed 7");
  EXPECT_THAT(walk.at("walk_steps"), ElementsAre("[0, 2, 4]", "[1, 3]"));
  EXPECT_THAT(walk.at("seed"), ElementsAre("7", ""));
}

TEST_F(Output, CsvOfAnAnalysisHoldsThePartsThatWereChosen) {
  const std::string line = "analyze empty --squares 4 --dice d1 --fractions ";
  const auto table = csv_of(line + "--jumps 1:3 --only moments,shortest,jumps");
  EXPECT_THAT(table.at("uses"), ElementsAre("1"));
  EXPECT_THAT(table.at("mean"), ElementsAre("2"));
  EXPECT_THAT(table.at("shortest_path"), ElementsAre("[0, 3, 4]"));
  EXPECT_THAT(csv_of(line + "--only shape,jumps").at("median"), ElementsAre("4"));
  EXPECT_THAT(command(line + "--format csv").out,
              ::testing::StartsWith("square,state,visits,remaining,probability\n"));
  EXPECT_THAT(command(line + "--only jumps,squares --format csv").err,
              HasSubstr("'jumps' is left out"));
}

TEST_F(Output, CappedFiguresStandBesideACappedSample) {
  const std::string line = "simulate --max-turns 50 --seed 1";
  const Json found = json_of(line);
  EXPECT_EQ(found["exact"], json_of("simulate --games 1")["exact"]);
  EXPECT_NEAR(found["exact_capped"]["finish_probability"],
              json_of("distribution --turns 50")["rows"][0]["cumulative"], 1e-14);
  EXPECT_NEAR(found["exact_capped"]["length"]["mean"], found["length"]["mean"], 0.2);
  EXPECT_EQ(found["exact_capped"]["jumps"].size(), 19U);
  EXPECT_THAT(command(line).out,
              ::testing::ContainsRegex("Sampled +Exact, capped at 50 +Exact, no cap"));
  EXPECT_FALSE(json_of("simulate").contains("exact_capped"));
}

TEST_F(Output, JsonAndCsvHaveTheLongestGame) {
  EXPECT_EQ(json_of("analyze empty --squares 9 --finish overshoot")["length"].at("max"), 9);
  EXPECT_EQ(json_of("analyze classic")["length"].at("max"), nullptr);
  EXPECT_THAT(command("analyze --only shape --format csv").out,
              ::testing::StartsWith("finish_probability,unit,min,max,mode,median,quantile_0.25,"));
}

TEST_F(Output, JsonSaysWhetherPlayWasGivenUp) {
  EXPECT_EQ(json_of("play empty --squares 3 --dice 2:1").at("stuck"), true);
  EXPECT_EQ(json_of("play --seed 1 --max-turns 2").at("stuck"), false);
}

TEST_F(Output, JsonAndCsvHaveTheEventOfEachRoll) {
  const auto events_of = [](const std::string& options) {
    const Json played = json_of("play empty --squares 5 " + options);
    std::vector<std::string> events;
    for (const Json& move : played.at("moves")) events.push_back(move.at("event"));
    return events;
  };
  EXPECT_THAT(events_of("--dice 0,1,4 --enter-on 1 --rolls 4,1,0,4,4"),
              ElementsAre("waited", "entered", "stayed", "moved", "blocked"));
  EXPECT_THAT(events_of("--finish bounce --roll-again 6 --streak-limit 2 --rolls 6,6"),
              ElementsAre("bounced", "penalty"));
  EXPECT_EQ(command("play --rolls 1 --format csv").out,
            "turn,roll,from,landed,to,event\n1,1,0,1,38,moved\n");
}

}  // namespace
}  // namespace ladders::testing
