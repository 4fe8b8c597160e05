#include <algorithm>
#include "ladders/front/commands/command.hpp"
#include "ladders/presentation/wording/wording.hpp"
#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

using Interface = InFolder;

TEST_F(Interface, EveryExampleInTheHelpRuns) {
  file("weather.csv", ",sun,rain\nsun,0.9,0.1\nrain,0.5,0.5\n");
  for (const auto& each : all_commands()) {
    const std::string help = command(std::string(each.name) + " --help").out;
    EXPECT_THAT(command("--help").out, HasSubstr(std::string(each.summary)));
    for (const auto example : each.examples) {
      EXPECT_THAT(help, HasSubstr(std::string(example)));
      const Outcome outcome = command(std::string(example));
      EXPECT_EQ(outcome.status, 0) << example << '\n' << outcome.err;
    }
  }
}

/// Checks that a command's output is of the format asked for, and about the game if it has one.
void expect_format(const std::string& line, const std::string& format, const Game& game) {
  SCOPED_TRACE(line + " --format " + format);
  const bool is_of_the_game = !line.starts_with("chain") && !line.starts_with("design");
  if (format == "csv") {
    EXPECT_GE(csv_of(line).size(), 2U);
    return;
  }
  const Outcome outcome = command(line + " -o - --format " + format);
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  const std::map<std::string, std::string> marks{
      {"text", line.starts_with("chain") ? "A chain of" : "The dice are"},
      {"json", line.starts_with("chain") ? "\"classes\"" : "\"game\""},
      {"toml", "[rules]"},
      {"png", "\x89PNG"},
      {"svg", "</svg>"},
      {"pdf", "%%EOF"},
      {"gif", "GIF8"},
      {"html", "</html>"},
      {"mtx", "%%MatrixMarket"},
      {"prism", " 1\n"},
      {"storm", "dtmc\n"},
      {"latex", "\\end{tabular}"},
      {"dot", "digraph"}};
  EXPECT_TRUE(outcome.out.find(marks.at(format)) != std::string::npos);
  if (format == "json") {
    EXPECT_TRUE(Json::accept(outcome.out));
  }
  if (is_of_the_game && (format == "json" || format == "toml")) {
    EXPECT_EQ(Game::parse(outcome.out, named<GameFormat>(format)).to_toml(), game.to_toml());
  }
}

TEST_F(Interface, EveryCommandWritesEveryFormatOfAnyGame) {
  const std::map<std::string_view, std::string> options{
      {"show", "game.toml"},
      {"play", "game.toml --max-turns 30"},
      {"simulate", "game.toml --games 50 --max-turns 500"},
      {"analyze", "game.toml"},
      {"distribution", "game.toml --turns 0..5"},
      {"position", "game.toml --turn 3"},
      {"matrix", "game.toml --power 2"},
      {"spectrum", "game.toml --vectors 2"},
      {"race", "game.toml --games 50 --max-turns 50"},
      {"strategy", "game.toml"},
      {"plot", "heatmap game.toml --turn 2"},
      {"report", "game.toml --games 50"},
      {"sweep", "game.toml --vary remove"},
      {"design", "game.toml --minimize mean --ladder-count 0 --snake-count 0"},
      {"chain", "game.tra --target end --steps 2 --walk 3"}};
  int games = 0;
  int designs = 0;
  const auto check = [&](const Game& game, Random&) {
    file("game.toml", game.to_toml());
    command("matrix game.toml -o game.tra");
    Game bare = game;
    bare.jumps.clear();
    // A design must be sure to finish.
    const bool has_design = game.start < game.squares && analyze(bare).trap_squares.empty();
    designs += has_design ? 1 : 0;
    // Pictures are slow to draw.
    const bool draws = games++ % 4 == 0;
    for (const auto& each : all_commands()) {
      if (each.name == "design" && !has_design) continue;
      for (const auto format : each.formats) {
        if (!draws && (format == "html" || std::ranges::count(names(PictureFormat{}), format) > 0))
          continue;
        expect_format(fmt::format("{} {}", each.name, options.at(each.name)), std::string(format),
                      game);
      }
    }
  };
  for_random_games(12, HouseRules::any, check);
  EXPECT_GE(designs, 6);
  for_random_games(8, HouseRules::choices, check);
}

}  // namespace
}  // namespace ladders::testing
