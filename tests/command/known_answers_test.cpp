#include <algorithm>
#include <map>

#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

void expect_figure(const Json& found, const Json& expected, double relative_error) {
  if (expected.is_null()) {
    EXPECT_EQ(found, nullptr);
    return;
  }
  EXPECT_THAT(
      found.is_string() ? fraction(found.get<std::string>()).to_double() : found.get<double>(),
      IsNear(expected.get<double>(), relative_error));
}

void expect_race(const Json& known) {
  const Json found = json_of(known["args"]);
  for (std::size_t seat = 0; seat < known["win"].size(); ++seat)
    expect_figure(found.at("win").at(seat), known["win"][seat], 1e-10);
  expect_figure(found.at("rounds").at("mean"), known["rounds_mean"], 1e-10);
  expect_figure(found.at("total_turns").at("mean"), known["total_turns_mean"], 1e-10);
}

void expect_analysis(const Json& known, bool fractions) {
  const Json found = json_of(known["args"].get<std::string>() + " --only moments,shape" +
                             (fractions ? " --fractions" : ""));
  expect_figure(found.at("finish_probability"), known["finish_probability"], 1e-13);
  for (const char* key : {"mean", "variance", "mean_rolls", "min", "mode", "median"}) {
    if (known.contains(key)) expect_figure(found.at("length").at(key), known[key], 1e-12);
  }
  if (fractions && known.contains("mean_fraction")) {
    EXPECT_EQ(found["length"]["mean"], known["mean_fraction"]);
  }
}

// The file's answers were computed independently, in exact arithmetic.
TEST(KnownAnswers, Games) {
  for (const Json& known :
       Json::parse(contents(LADDERS_SOURCE_DIR "/tests/data/known_answers.json"))) {
    SCOPED_TRACE(known["args"]);
    if (known.contains("win")) {
      expect_race(known);
    } else {
      expect_analysis(known, false);
      expect_analysis(known, true);
    }
  }
}

TEST(KnownAnswers, Grid) {
  EXPECT_EQ(json_of("show empty --squares 16")["grid"],
            Json::parse("[[16,15,14,13],[9,10,11,12],[8,7,6,5],[1,2,3,4]]"));
  EXPECT_THAT(command("show").out, ::testing::ContainsRegex("\n +100 +99 +98 "));
}

TEST(KnownAnswers, OneGame) {
  const Json played = json_of(
      "play --finish overshoot --rolls "
      "6,1,4,4,5,3,6,4,4,6,1,3,4,3,4,6,1,4,1,6,2,5,1,3,1,1,1,5,5,5,5,4,6,6,3,2,3,3,4,5");
  EXPECT_EQ(played["path"],
            Json::parse("[0,6,7,11,15,20,23,29,33,37,43,44,26,30,33,37,43,44,48,11,17,19,24,25,84,"
                        "85,86,24,29,34,39,44,48,54,60,63,65,68,91,75,100]"));
  EXPECT_EQ(played["seed"], nullptr);
  EXPECT_EQ(played["moves"][11],
            Json::parse(R"({"turn":12,"roll":3,"from":44,"landed":47,"to":26,"event":"moved"})"));
}

TEST(KnownAnswers, Distribution) {
  EXPECT_EQ(json_of("distribution --turns 7 --fractions")["rows"][0]["cumulative"], "47/31104");
  EXPECT_EQ(
      json_of("distribution --turns 7 --fractions --finish overshoot")["rows"][0]["cumulative"],
      "89/46656");
  const auto expect_shares = [](const std::string& finish, double at_50, double at_100,
                                double by_300) {
    const Json rows = json_of("distribution --turns 50,100,300 --finish " + finish)["rows"];
    expect_figure(rows[0]["at_least"], at_50, 1e-13);
    expect_figure(rows[1]["at_least"], at_100, 1e-13);
    expect_figure(rows[2]["cumulative"], by_300, 1e-14);
  };
  expect_shares("exact", 0.251403271926454, 0.03226196259925311, 0.99999164007356);
  expect_shares("overshoot", 0.2072890286105968, 0.023187129644276803, 0.9999965255016868);
}

TEST(KnownAnswers, Jumps) {
  std::map<int, Json> jumps;
  std::map<int, Json> exact;
  const auto collect = [](const Json& result, std::map<int, Json>& rows) {
    for (const Json& row : result["jumps"]) rows[row["from"]] = row;
  };
  collect(json_of("analyze"), jumps);
  collect(json_of("analyze --fractions"), exact);
  for (const auto& [from, uses] : {std::pair{47, 0.6734}, {49, 0.5786}, {28, 0.5758}, {36, 0.5743}})
    EXPECT_NEAR(jumps[from]["uses"].get<double>(), uses, 5e-5);
  EXPECT_NEAR(jumps[47]["probability"].get<double>(), 0.4118, 5e-5);
  EXPECT_EQ(exact[1]["uses"], "1/6");
  EXPECT_EQ(exact[4]["uses"], "49/216");
}

TEST(KnownAnswers, Matrix) {
  const Json all = json_of("matrix");
  EXPECT_EQ(all["states"].size(), 82U);
  for (const auto& [square, state] : {std::pair{1, 31}, {38, 31}, {16, 4}, {80, 81}})
    EXPECT_EQ(all["square_to_state"][square], state);
  EXPECT_EQ(json_of("matrix --all-squares")["states"].size(), 101U);
  const auto chance = [&](const Json& result, int from, int to) {
    for (const Json& entry : result["entries"]) {
      if (entry["from_state"] == all["square_to_state"][from] &&
          entry["to_state"] == all["square_to_state"][to])
        return entry["probability"];
    }
    return Json();
  };
  const Json exact = json_of("matrix --rows 52,97 --fractions");
  const Json overshoot = json_of("matrix --rows 97 --fractions --finish overshoot");
  EXPECT_EQ(Json({chance(exact, 52, 53), chance(exact, 97, 78), chance(exact, 97, 99),
                  chance(exact, 97, 100), chance(exact, 97, 97)}),
            Json({"1/3", "1/6", "1/6", "1/6", "1/2"}));
  EXPECT_EQ(chance(overshoot, 97, 100), "2/3");
  EXPECT_EQ(chance(overshoot, 97, 97), nullptr);
  const Json power = json_of("matrix --power 300");
  for (const auto& [from, share] : {std::pair{0, 0.99999164}, {2, 0.99999148}, {3, 0.99999166}})
    EXPECT_NEAR(chance(power, from, 100).get<double>(), share, 5e-9);
}

TEST(KnownAnswers, Position) {
  const Json squares = json_of("position --turn 7 --fractions")["squares"];
  EXPECT_EQ(Json({squares[6]["probability"], squares[26]["probability"],
                  squares[100]["probability"], squares[1]["probability"]}),
            Json({"307/15552", "14191/279936", "47/31104", "0"}));
  expect_figure(json_of("analyze --at 52")["length"]["mean"], 29.428147802454667, 1e-13);
  EXPECT_EQ(json_of("spectrum")["stationary"],
            Json::parse(R"([{"squares":[{"square":100,"probability":"1","exact":"1"}]}])"));
  EXPECT_NEAR(json_of("race --players 2 --finish overshoot")["win"][0].get<double>(), 0.508784,
              5e-7);
}

TEST(KnownAnswers, Sweeps) {
  std::map<std::string, Json> added;
  const Json sweep = json_of("sweep --vary add");
  for (const Json& row : sweep["rows"]) added[row["label"]] = row;
  expect_figure(added["79:81"]["mean"], 41.9487422094873, 1e-11);
  expect_figure(added["29:27"]["mean"], 38.04506273185381, 1e-11);
  EXPECT_EQ(Json({added["79:81"]["paradox"], added["29:27"]["paradox"], added["2:99"]["paradox"]}),
            Json({true, true, false}));
  const Json best = json_of("sweep --vary dice=d2..d20")["rows"][0];
  EXPECT_EQ(best["label"], "d15");
  expect_figure(best["mean"], 25.805895077074968, 1e-12);
  const Json starts = json_of("sweep --vary start")["rows"];
  expect_figure(
      std::ranges::find(starts, "52", [](const Json& row) { return row["label"]; })->at("mean"),
      29.428147802454667, 1e-12);
}

TEST(KnownAnswers, ASmallerBoardIsDesignedWithJumpsThatSuitIt) {
  const Json found =
      json_of("design --squares 48 --mean 20 --quantile 90%:45 --seed 1 --seconds 500");
  EXPECT_EQ(found["reached"], true);
  EXPECT_EQ(found["layout"]["tidy"], true);
  EXPECT_EQ(found["quantile"]["share"], 0.9);
  EXPECT_EQ(found["game"]["columns"], 8);
  EXPECT_EQ(found["game"]["ladders"].size(), 4U);
  EXPECT_EQ(found["game"]["snakes"].size(), 4U);
}

TEST(KnownAnswers, DesignedBoardIsConfirmedByAnalyze) {
  const std::string board =
      command(
          "design --mean 25 --ladder-count 8 --snake-count 8 --seed 1 --seconds 500 --format toml")
          .out;
  EXPECT_NEAR(json_of("analyze -", board)["length"]["mean"].get<double>(), 25, 0.001);
}

}  // namespace
}  // namespace ladders::testing
