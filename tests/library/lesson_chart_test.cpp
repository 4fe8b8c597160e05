// Charts of several games, of tails, of samples that grow, and of values on the board.

#include "ladders/presentation/pictures/charts/charts.hpp"
#include "ladders/presentation/pictures/charts/color_bar.hpp"
#include "ladders/presentation/wording/wording.hpp"
#include "support/command_line.hpp"
#include "support/pictures.hpp"

namespace ladders::testing {
namespace {

using LessonCharts = InFolder;

/// The lines of data, which are longer than any rule or legend.
std::vector<Path> curves_in(const Picture& picture) {
  auto paths = shapes_of<Path>(picture);
  std::erase_if(paths, [](const Path& path) { return path.paint.fill || path.points.size() < 3; });
  return paths;
}

std::string value_on(const Picture& picture, Square square) {
  for (const Label& label : shapes_of<Label>(picture)) {
    if (label.id == "value-" + std::to_string(square)) return label.text;
  }
  return "";
}

std::uint32_t colour_on(const Picture& picture, Square square) {
  for (const Rectangle& shape : shapes_of<Rectangle>(picture)) {
    if (shape.id == "square-" + std::to_string(square)) return shape.paint.fill->rgb;
  }
  return 0;
}

void expect_sound(const Picture& picture) {
  expect_clear_labels(picture);
  const Box page = Box{0, 0, picture.width, picture.height}.grown(1);
  for (const Path& path : shapes_of<Path>(picture)) {
    for (const Point point : path.points)
      ASSERT_LT(page.distance_to(point), 0) << picture.heading.title;
  }
  for (const Circle& dot : shapes_of<Circle>(picture)) ASSERT_LT(page.distance_to(dot.centre), 0);
}

TEST_F(LessonCharts, AFarTailIsALineOnALogScale) {
  for (const PlotKind kind : {PlotKind::length, PlotKind::cumulative}) {
    // By turn 3,000 the chances are near 1e-55, which no difference of shares would keep.
    const auto curves = curves_in(picture_of(
        game_of("classic"), {.kind = kind, .scale = ColorScale::log, .range = {{500, 3000}}}));
    ASSERT_EQ(curves.size(), 1U);
    const auto& points = curves.front().points;
    EXPECT_GT(points.size(), 100U);
    const Segment chord{points.front(), points.back()};
    EXPECT_GT(chord.to.y - chord.from.y, 300);
    for (const Point point : points) EXPECT_LT(chord.distance_to(point), 1e-6);
  }
}

TEST_F(LessonCharts, ARangeDrawsTheSameCurveAsTheWhole) {
  for (const char* words : {"classic", "classic --dice 0:20,1:1,2:1,6:1", "classic --dice 2d6"}) {
    const Game game = game_of(words);
    const auto whole = curves_in(picture_of(game, {.kind = PlotKind::length})).at(0).points;
    // Two games are always drawn from the walk itself.
    const auto twice =
        curves_in(picture_of(game, {.kind = PlotKind::length, .others = {game}})).at(0).points;
    ASSERT_EQ(whole.size(), twice.size()) << words;
    for (std::size_t i = 0; i < whole.size(); ++i)
      EXPECT_NEAR(whole[i].y - whole[0].y, twice[i].y - twice[0].y, 1e-6) << words;
  }
}

TEST_F(LessonCharts, TheLegendSaysWhatDiffersAndTheCaptionWhatDoesNot) {
  const Picture picture = picture_of(
      game_of("classic"),
      {.kind = PlotKind::length, .others = {game_of("hasbro"), game_of("classic --dice d8")}});
  EXPECT_EQ(curves_in(picture).size(), 3U);
  EXPECT_EQ(picture.heading.caption, "100 squares. A roll past square 100 is not played.");
  EXPECT_THAT(words_in(picture),
              HasSubstr("hasbro. The dice are d6. With snake 48 → 26. Mean 39.60"));
  EXPECT_THAT(words_in(picture), HasSubstr("The dice are d8. With snake 47 → 26. Mean 31.85"));
}

TEST_F(LessonCharts, EachVariedCurveHasTheMeanOfItsRowInTheSweep) {
  const Game game = game_of("classic --roll-again 6");
  for (const Vary vary : {Vary::dice, Vary::finish, Vary::start, Vary::remove, Vary::add}) {
    const Sweep swept = sweep(game, {.vary = vary});
    const std::string words =
        words_in(picture_of(game, {.kind = PlotKind::cumulative, .vary = {{.vary = vary}}}));
    for (const Sweep::Row& row : {swept.rows.front(), swept.rows.back()})
      EXPECT_THAT(words, HasSubstr("Mean " + decimal(row.mean, 4))) << row.label;
  }
  EXPECT_THAT(words_in(picture_of(game_of("classic"),
                                  {.kind = PlotKind::length,
                                   .vary = {{.vary = Vary::players, .players = {2, 3}}}})),
              HasSubstr("2 players. Mean 26.33"));
}

TEST_F(LessonCharts, TheSampleMeanEndsWithinItsBand) {
  int outside = 0;
  for (std::uint64_t seed = 1; seed <= 40; ++seed) {
    const Picture picture =
        picture_of(game_of("classic"), {.kind = PlotKind::convergence, .games = 400, .seed = seed});
    auto bands = shapes_of<Path>(picture);
    std::erase_if(bands, [](const Path& path) { return !path.paint.fill; });
    const double end = curves_in(picture).at(0).points.back().y;
    outside += end < bands.at(0).points.back().y || end > bands.at(0).points.front().y ? 1 : 0;
    EXPECT_THAT(words_in(picture), HasSubstr("after 400 games"));
    // It narrows with the root of the games, from 10 to 400.
    const auto& band = bands.at(0).points;
    const double widest = band[band.size() / 2 - 1].y - band[band.size() / 2].y;
    EXPECT_NEAR(widest / (band.front().y - band.back().y), std::sqrt(40), 1e-6);
  }
  EXPECT_LE(outside, 6);
}

TEST_F(LessonCharts, TheBoardShowsItsValuesAndItsJumps) {
  const Game game = game_of("classic");
  const Picture visits = picture_of(game, {.kind = PlotKind::visits});
  EXPECT_EQ(value_on(visits, 2), "0.167");
  EXPECT_EQ(colour_on(visits, 99), ColorBar().color(ColorBar::top_level).rgb);
  EXPECT_EQ(colour_on(visits, 1), ColorBar().color(0).rgb);
  EXPECT_EQ(value_on(picture_of(game, {.kind = PlotKind::remaining}), 52), "29.4");
  EXPECT_EQ(value_on(picture_of(game_of("goose"), {.kind = PlotKind::visits}), 31), "∞");
  const Picture turn = picture_of(game, {.kind = PlotKind::heatmap, .turns = {7}});
  EXPECT_EQ(value_on(turn, 26), "0.051");
  const auto paths = shapes_of<Path>(turn);
  EXPECT_EQ(std::ranges::count_if(paths, [](const Path& path) { return !path.id.empty(); }), 19);
  const auto snake = std::ranges::find(paths, "snake-87", &Path::id);
  ASSERT_NE(snake, paths.end());
  EXPECT_LT(box_of(turn, 87).distance_to(snake->points.front()), 0);
  EXPECT_LT(box_of(turn, 24).distance_to(snake->points.back()), 0);
}

TEST_F(LessonCharts, AUsersValuesMayBeOfAnySign) {
  const Picture picture = picture_of(
      game_of("classic"), {.kind = PlotKind::heatmap, .values = {{3, -2}, {4, 0}, {7, 1.5e7}}});
  EXPECT_EQ(value_on(picture, 3), "-2");
  EXPECT_EQ(value_on(picture, 7), "1.5e7");
  EXPECT_NE(colour_on(picture, 4), colour_on(picture, 5));
  EXPECT_EQ(command("plot heatmap --values '3:-2, 4:inf, 5:1/3' -o a.svg").status, 0);
  EXPECT_THAT(contents("a.svg"), HasSubstr(">0.333<"));
}

TEST_F(LessonCharts, EachSweepHasItsOwnKindOfPicture) {
  const Game game = game_of("classic");
  const Picture dice = draw_sweep(sweep(game, {.vary = Vary::dice}));
  EXPECT_THAT(words_in(dice), HasSubstr("Shortest: d15, with 25.81"));
  EXPECT_EQ(curves_in(dice).at(1).points.size(), 19U);
  EXPECT_EQ(value_on(draw_sweep(sweep(game, {.vary = Vary::start})), 52), "29.4");
  const Sweep added = sweep(game, {.vary = Vary::add});
  const Picture map = draw_sweep(added);
  EXPECT_THAT(words_in(map), HasSubstr("ladder 79 → 81 +2.72"));
  const auto is_paradox = [](const Rectangle& cell) {
    return cell.box.height < 10 && cell.paint.fill && cell.paint.fill->rgb == colors::vermilion.rgb;
  };
  EXPECT_EQ(std::ranges::count_if(shapes_of<Rectangle>(map), is_paradox),
            std::ranges::count_if(added.rows, &Sweep::Row::paradox));
}

TEST_F(LessonCharts, StayOnThePageForAnyGame) {
  for_random_games(25, HouseRules::choices, [](const Game& game, Random& random) {
    const auto scale = random.between(0, 1) == 0 ? ColorScale::log : ColorScale::linear;
    const auto kind = random.between(0, 1) == 0 ? PlotKind::length : PlotKind::cumulative;
    expect_sound(picture_of(game, {.kind = PlotKind::visits, .scale = scale}));
    expect_sound(picture_of(game, {.kind = PlotKind::remaining, .scale = scale}));
    expect_sound(picture_of(game, {.kind = kind, .scale = scale, .range = {{2, 40}}, .games = 50}));
    expect_sound(
        picture_of(game, {.kind = kind, .scale = scale, .range = {{0.01, 0.2}}, .games = 50}));
    expect_sound(
        picture_of(game, {.kind = kind, .scale = scale, .others = {game_of("empty --squares 9")}}));
    expect_sound(picture_of(
        game, {.kind = kind, .vary = {{.vary = static_cast<Vary>(random.between(1, 3))}}}));
    for (const Vary vary : {Vary::dice, Vary::start, Vary::add})
      expect_sound(draw_sweep(sweep(game, {.vary = vary})));
    if (analyze(game).finish_probability.value() > 0.2)
      expect_sound(picture_of(game, {.kind = PlotKind::convergence, .scale = scale, .games = 60}));
  });
}

TEST_F(LessonCharts, SeveralGamesComeFromTheCommandLine) {
  file("mine.toml", "squares = 30\n");
  EXPECT_EQ(command("plot length classic mine.toml --dice d8 -o a.svg").status, 0);
  EXPECT_THAT(contents("a.svg"), HasSubstr("mine.toml. 30 squares"));
  EXPECT_THAT(contents("a.svg"), HasSubstr("31.85"));
  EXPECT_EQ(command("plot cumulative --range 0..60 -o a.svg").status, 0);
  EXPECT_THAT(error_of("plot length classic mine.toml --format svg -o mine.toml"),
              HasSubstr("mine.toml"));
  EXPECT_EQ(contents("mine.toml"), "squares = 30\n");
}

TEST_F(LessonCharts, OptionsThatMakeNoSenseAreNamed) {
  for (const auto& [line, words] : std::vector<std::pair<std::string, std::string>>{
           {"board classic hasbro", "a second game is for length and cumulative"},
           {"length classic hasbro --vary finish", "name just one"},
           {"visits --vary finish", "--vary is for length and cumulative"},
           {"length --vary dice=d2..d30", "from 1 to 20"},
           {"length --vary start --at 5", "leave it out"},
           {"length --range 90,10", "the first turn to show"},
           {"length --range 0,0.1 --scale log", "above 0"},
           {"visits --range 0,2 --scale log", "above 0"},
           {"heatmap --values 101:1", "101 is out of range"},
           {"heatmap --values 1:1,1:2", "given twice"},
           {"heatmap --values 1:1 --turn 2", "leave out --turn"},
           {"convergence empty --squares 30000 --games 1e13", "10,000,000,000,000 games"},
           {"convergence empty --squares 9 --dice 2:1", "no game can finish"}})
    EXPECT_THAT(error_of("plot " + line + " -o a.svg"), HasSubstr(words));
}

}  // namespace
}  // namespace ladders::testing
