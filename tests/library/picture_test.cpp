#include "ladders/front/api/chart_data.hpp"
#include "ladders/presentation/pictures/charts/charts.hpp"
#include "support/command_line.hpp"
#include "support/pictures.hpp"

namespace ladders::testing {
namespace {

using Pictures = InFolder;

TEST_F(Pictures, SnakeHasItsEyesOnItsFirstSquare) {
  const Picture picture = picture_of(game_of("empty --squares 37 --columns 7 --jumps 33:4"), {});
  const Box head = box_of(picture, 33);
  const Point eye = shapes_of<Circle>(picture).back().centre;
  EXPECT_TRUE(eye.x > head.x && eye.x < head.right() && eye.y > head.y && eye.y < head.bottom());
  EXPECT_NEAR(box_of(picture, 36).x, box_of(picture, 7).x, 1e-9);
}

TEST_F(Pictures, NoLabelsCollideOrLeaveThePicture) {
  Game long_name = game_of("classic --dice 2d6 --enter-on 7");
  long_name.name = std::string(300, 'W');
  for (const Game& game : {game_of("classic"), game_of("empty --squares 16 --jumps 3:10,15:0"),
                           game_of("empty --squares 37 --columns 7 --start 2"),
                           game_of("empty --squares 1"), long_name, scattered_board(2500, 50)}) {
    for (const PlotKind kind :
         kinds_up_to(game.squares > 37 ? PlotKind::matrix : PlotKind::spectrum)) {
      PlotOptions options{.kind = kind};
      if (options.kind == PlotKind::heatmap) options.turns = {5};
      if (options.kind >= PlotKind::length && options.kind <= PlotKind::jumps &&
          game.squares <= 100)
        options.games = 200;
      expect_clear_labels(picture_of(game, options));
    }
  }
}

TEST_F(Pictures, NoLabelsOfARaceCollide) {
  for (const char* words :
       {"classic", "goose", "empty --squares 1", "empty --dice 2:1 --squares 9"}) {
    for (const int players : {1, 2, 30}) {
      const PlotOptions options{.kind = PlotKind::race, .games = 600, .players = players};
      expect_clear_labels(picture_of(game_of(words), options));
    }
    const SweepOptions few_players{.vary = Vary::players, .players = {1, 2, 3}};
    expect_clear_labels(draw_sweep(sweep(game_of(words), few_players)));
  }
}

TEST_F(Pictures, ARaceShowsEachSeatItsDrawsAndWhetherItWasSampled) {
  const std::string pair = words_in(picture_of(game_of("goose"), {.kind = PlotKind::race}));
  for (const char* words :
       {"Player 1", "39.36%", "Player 2", "38.00%", "Nobody", "22.64%", "if won"})
    EXPECT_THAT(pair, HasSubstr(words));
  EXPECT_THAT(
      words_in(picture_of(game_of("goose"), {.kind = PlotKind::race, .games = 900, .players = 7})),
      HasSubstr("all is from 900 played races"));
  EXPECT_THAT(error_of("plot length --players 3 -o a.svg"), HasSubstr("--players is for race"));
}

TEST_F(Pictures, AStrategyHasItsChoiceOnEachSquare) {
  Game game = game_of("classic");
  game.rules.dice = Dice("d6 or d3");
  const Picture picture = picture_of(game, {.kind = PlotKind::strategy});
  EXPECT_THAT(words_in(picture), HasSubstr("96 d6 97 d3 98 ↓78 99 d3 100 From square 0: d3."));
  expect_clear_labels(picture);
  for_random_games(
      20, HouseRules::choices, [](const Game& small) { return !strategy(small).runs.empty(); },
      [](const Game& small, Random&) {
        expect_clear_labels(picture_of(small, {.kind = PlotKind::strategy}));
      });
}

TEST_F(Pictures, EveryKindGivesEachRuleThatDiffersAndSaysThatTheBoardWasChanged) {
  const Game game = game_of(
      "classic --finish overshoot --roll-again 6 --streak-limit 3 --enter-on 1,2 --start 2 --bump "
      "--chain-jumps false --remove-jumps 87 --add-jumps 79:81");
  std::vector<Picture> pictures{draw_sweep(sweep(game, {.vary = Vary::finish}))};
  for (const PlotKind kind : kinds_up_to(PlotKind::race)) {
    PlotOptions options{.kind = kind};
    if (options.kind == PlotKind::heatmap) options.turns = {5};
    pictures.push_back(picture_of(game, options));
  }
  for (const Picture& picture : pictures) {
    for (const char* words :
         {"classic (board changed)", "Removed: 87 → 24. Added: 79 → 81.", "dice d6",
          "past square 100 wins", "roll of 6, the player rolls again", "makes 3 in one turn",
          "waits for a roll of 1 or 2", "starts on square 2", "sends it back", "stops there"})
      EXPECT_THAT(words_in(picture), HasSubstr(words));
  }
}

TEST_F(Pictures, CaptionTellsOnlyOfWhatIsSo) {
  const auto caption = [](const std::string& game, std::optional<Square> at = {}) {
    return picture_of(game_of(game), {.kind = PlotKind::jumps, .at = at}).heading.caption;
  };
  EXPECT_EQ(caption("classic"), "classic: 100 squares, 9 ladders and 10 snakes; dice d6.");
  EXPECT_THAT(caption("classic", 52), HasSubstr("now on square 52"));
  EXPECT_THAT(caption("hasbro --squares 120"), HasSubstr("hasbro (board changed): 120 squares"));
  EXPECT_THAT(caption("empty --squares 30"), HasSubstr("empty: 30 squares"));
  EXPECT_THAT(caption("empty --dice 1:1,2:1,3:1,4:1,5:1,6:1,7:1,8:99"), HasSubstr("8:99"));

  const std::string line =
      "plot board --format svg " + file("a.toml", "name = 'Mine'\n[snakes]\n9 = 2");
  EXPECT_THAT(command(line + " --remove-jumps 9").out, HasSubstr("Mine (board changed)"));
  EXPECT_THAT(command(line + " --dice d4").out, Not(HasSubstr("changed")));
}

TEST_F(Pictures, MarksOnACurveAreAllOfTheGamesThatFinish) {
  for (const PlotKind kind : {PlotKind::length, PlotKind::cumulative}) {
    EXPECT_THAT(words_in(picture_of(game_of("classic --dice 2d6"), {.kind = kind})),
                HasSubstr("Mode if finished 12 Median if finished 18 Mean if finished 21.29"));
  }
  // A tie: a third of the games finish at once, a third later, and a third are trapped on 5.
  const Game tied = game_of("empty --squares 6 --dice 3,5,6");
  EXPECT_THAT(words_in(picture_of(tied, {.kind = PlotKind::length})),
              HasSubstr("Median if finished 1 "));
}

TEST_F(Pictures, CurveOfAVeryLongGameIsExactAtItsStops) {
  const PlayedBoard board{Board(game_of("empty --squares 1 --dice 1:1,0:69999999"))};
  Work work;
  SolvedGame solved(board, work);
  const LengthCurve curve =
      curve_for_chart(solved, analyze(board.game(), {.only = {Part::moments}}), 1e9);
  ASSERT_GT(curve.last_turn(), 400'000'000);
  for (auto turn = curve.stride - 1; turn <= curve.last_turn(); turn += curve.stride)
    EXPECT_THAT(curve.over_by(turn),
                IsNear(-std::expm1(static_cast<double>(turn) * std::log1p(-1 / 7e7)), 1e-6));
}

TEST_F(Pictures, SweepOfAGameThatMayNeverEndShowsChancesOfFinishing) {
  const std::string words = words_in(draw_sweep(sweep(game_of("classic --dice 2d6"), {})));
  EXPECT_THAT(words, HasSubstr("Chance of finishing (%) snake 98 → 78 71.84%"));
  EXPECT_THAT(words, ::testing::EndsWith("ladder 80 → 100 55.42% "));
}

TEST_F(Pictures, HugeBoardIsBinnedWithoutNumbers) {
  const Picture picture =
      picture_of(scattered_board(40'000, 50), {.kind = PlotKind::heatmap, .turns = {20}});
  EXPECT_LT(shapes_of<Rectangle>(picture).size(), 2700U);
  EXPECT_LT(shapes_of<Label>(picture).size(), 20U);
}

TEST_F(Pictures, NameStaysTextInSvgAndHtml) {
  Game game = game_of("empty --squares 9");
  game.name = "</script><b onload='x'>&\x1b";
  for (const std::string& page : {plot(game, {.format = PictureFormat::svg}), report(game)}) {
    EXPECT_THAT(page, Not(HasSubstr("<b onload")));
    EXPECT_THAT(page, Not(HasSubstr("\x1b")));
    EXPECT_THAT(page, HasSubstr("&#60;/script&#62;"));
  }
}

TEST_F(Pictures, ReportTellsOfAnyGame) {
  for_random_games(25, HouseRules::any, [](const Game& game, Random&) {
    const std::string page = report(game, {.games = 100, .seed = 1});
    EXPECT_THAT(page, HasSubstr("What going first is worth"));
    EXPECT_THAT(page, Not(::testing::ContainsRegex("[\", -](nan|inf)[\", ]")));
  });
  EXPECT_LT(report(game_of("classic")).size(), 1'000'000U);
  EXPECT_THAT(report(walled_board(200)), HasSubstr("left out"));
}

TEST_F(Pictures, CaptionKeepsItsNumberOutOfANameThatRunsFromTheRight) {
  Game game = game_of("empty --squares 9");
  for (const auto& [name, mark] :
       {std::pair{"\u05d0", "\u200e"}, {"\u0633", "\u200e"}, {"\u00e9", ""}}) {
    game.name = name;
    EXPECT_THAT(picture_of(game, {.kind = PlotKind::length}).heading.caption,
                ::testing::StartsWith(game.name + mark + ": 9 squares"));
  }
}

}  // namespace
}  // namespace ladders::testing
