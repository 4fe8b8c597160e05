#include "ladders/base/numbers/scalar.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/presentation/wording/player_rules.hpp"
#include "support/command_line.hpp"
#include "support/pictures.hpp"

namespace ladders::testing {
namespace {

constexpr double units_in_a_millimetre = 100 / 25.4;

template <class Kind>
Kind shape_named(const Picture& picture, const std::string& id) {
  const auto shapes = shapes_of<Kind>(picture);
  return shapes.at(std::ranges::find(shapes, id, &Kind::id) - shapes.begin());
}

/// A jump as it was drawn: the outline of a snake or the two rails of a ladder, and its ends.
struct DrawnJump {
  std::vector<Point> outline;
  std::array<Point, 2> ends;

  DrawnJump(const Picture& picture, Jump jump) {
    if (!jump.is_ladder()) {
      outline = shape_named<Path>(picture, fmt::format("snake-{}", jump.from)).points;
      ends = {Segment{outline.front(), outline.back()}.at(0.5), outline[outline.size() / 2]};
      return;
    }
    // Its other rail is drawn just before the one that has its name.
    const auto paths = shapes_of<Path>(picture);
    const auto rail = std::ranges::find(paths, fmt::format("ladder-{}", jump.from), &Path::id);
    const Segment left{(rail - 1)->points[0], (rail - 1)->points[1]};
    const Segment right{rail->points[0], rail->points[1]};
    for (int step = 0; step <= 200; ++step)
      outline.insert(outline.end(), {left.at(step / 200.0), right.at(step / 200.0)});
    ends = {Segment{left.from, right.from}.at(0.5), Segment{left.to, right.to}.at(0.5)};
  }

  double distance_to(const Box& box) const {
    double nearest = infinity;
    for (const Point point : outline) nearest = std::min(nearest, box.distance_to(point));
    return nearest;
  }
};

void expect_nothing_hidden(const Game& game, const PlotOptions& options) {
  SCOPED_TRACE(game.to_toml());
  const Picture picture = picture_of(game, options);
  const double size = box_of(picture, 1).shorter_side();
  std::vector<DrawnJump> drawn;
  for (const Jump jump : game.jumps) drawn.emplace_back(picture, jump);
  for (Square square = 1; square <= game.squares; ++square) {
    const auto number = shape_named<Label>(picture, fmt::format("number-{}", square));
    // Digits are less tall than their size, and have some room on either side.
    const Box digits = extent_of(number).grown(-0.14 * number.size);
    EXPECT_LT(box_of(picture, square).distance_to(digits.at(1, 1)), 0) << square;
    for (const DrawnJump& jump : drawn) EXPECT_GT(jump.distance_to(digits), 0) << square;
  }
  for (std::size_t i = 0; i < drawn.size(); ++i) {
    const std::array squares{game.jumps[i].from, game.jumps[i].to};
    for (const std::size_t end : {0, 1}) {
      const Point place = drawn[i].ends.at(end);
      EXPECT_LT(box_of(picture, squares.at(end)).distance_to(place), -0.15 * size);
      for (const DrawnJump& other : drawn) {
        if (&other == &drawn[i]) continue;
        EXPECT_GT(other.distance_to({place.x, place.y}), 0.1 * size) << squares.at(end);
      }
    }
  }
}

TEST(BoardPictures, NoNumberAndNoEndIsHiddenOnTheClassicBoard) {
  for (const char* name : {"classic", "hasbro"}) {
    expect_nothing_hidden(game_of(name), {});
    expect_nothing_hidden(game_of(name), {.paper = Paper::a4});
  }
}

TEST(BoardPictures, NoNumberAndNoEndIsHiddenOnDesignedBoards) {
  std::uint64_t seed = 0;
  for (const Square squares : {30, 36, 40, 48, 50, 63, 72, 80, 100}) {
    const DesignOptions request{
        .mean = 0.4 * squares, .tolerance = 1, .seed = ++seed, .seconds = 500};
    const Game game = design({.squares = squares}, request).game;
    expect_nothing_hidden(game, {});
    expect_nothing_hidden(game, {.paper = Paper::a4, .theme = static_cast<Theme>(seed % 3)});
  }
}

TEST(BoardPictures, FewNumbersLeaveTheirCornerOnDesignedBoards) {
  int moved = 0;
  int numbers = 0;
  for (const Square squares : {30, 48, 64, 100}) {
    const Game game = design({.squares = squares},
                             {.minutes = squares / 7.0, .players = 3, .seed = 1, .seconds = 500})
                          .game;
    const Picture picture = picture_of(game, {.paper = Paper::a4});
    for (Square square = 1; square <= squares; ++square, ++numbers) {
      const Point place = shape_named<Label>(picture, fmt::format("number-{}", square)).place;
      const Point limit = box_of(picture, square).at(0.2, 0.5);
      moved += place.x > limit.x || place.y > limit.y ? 1 : 0;
    }
  }
  EXPECT_LT(moved, 0.04 * numbers);
}

TEST(BoardPictures, ArrowsKeepClearOfTheWordsOnTheirSquares) {
  // Along a row both ways, down through the words, and up.
  const Game game{.squares = 40,
                  .columns = 8,
                  .effects = {{2, "forward 4"},
                              {4, "miss 1"},
                              {14, "back 3"},
                              {19, "back 5"},
                              {26, "forward 13"},
                              {36, "back 14"}}};
  const Picture picture = picture_of(game, {.paper = Paper::a4});
  const auto is_effect = [&](const Label& label) {
    return label.id.empty() && std::ranges::any_of(game.effects, [&](const auto& effect) {
             return box_of(picture, effect.first).distance_to(label.place) < 0;
           });
  };
  int shafts = 0;
  for (const Path& path : shapes_of<Path>(picture)) {
    // A shaft is drawn in white, and again in its colour.
    if (path.points.size() != 33) continue;
    ++shafts;
    for (const Label& label : shapes_of<Label>(picture)) {
      if (!is_effect(label)) continue;
      for (const Point point : path.points)
        EXPECT_GT(extent_of(label).grown(-0.14 * label.size).distance_to(point), 0) << label.text;
    }
  }
  EXPECT_EQ(shafts, 2 * 5);
}

/// The box around all of a picture's shapes.
Box inked_part(const Picture& picture) {
  std::vector<Point> points;
  for (const auto& shape : shapes_of<Rectangle>(picture))
    points.insert(points.end(), {shape.box.at(0, 0), shape.box.at(1, 1)});
  for (const auto& label : shapes_of<Label>(picture))
    points.insert(points.end(), {extent_of(label).at(0, 0), extent_of(label).at(1, 1)});
  for (const auto& path : shapes_of<Path>(picture))
    points.insert(points.end(), path.points.begin(), path.points.end());
  const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
  return {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

TEST(Sheets, FillThePageWithinItsMargins) {
  for (const auto& [paper, shorter, longer] : {std::tuple{Paper::a4, 210.0, 297.0},
                                               {Paper::a3, 297, 420},
                                               {Paper::letter, 215.9, 279.4}}) {
    for (const char* words :
         {"classic", "goose", "empty --squares 48", "empty --squares 30 --start 1"}) {
      SCOPED_TRACE(words);
      const Picture sheet = picture_of(game_of(words), {.paper = paper});
      EXPECT_NEAR(std::min(sheet.width, sheet.height) / units_in_a_millimetre, shorter, 1e-9);
      EXPECT_NEAR(std::max(sheet.width, sheet.height) / units_in_a_millimetre, longer, 1e-9);
      const Box ink = inked_part(sheet);
      for (const double margin :
           {ink.x, ink.y, sheet.width - ink.right(), sheet.height - ink.bottom()}) {
        EXPECT_GE(margin, 10 * units_in_a_millimetre);
        EXPECT_LE(margin, 22 * units_in_a_millimetre);
      }
      expect_clear_labels(sheet);
    }
  }
  EXPECT_THAT(plot(game_of("classic"), {.format = PictureFormat::svg, .paper = Paper::a4}),
              HasSubstr(R"(width="210mm" height="297mm")"));
}

TEST(Sheets, ChooseColumnsThatFillTheRectangle) {
  const Picture sheet = picture_of({.squares = 48}, {.paper = Paper::a4});
  EXPECT_EQ(box_of(sheet, 8).x, box_of(sheet, 9).x);
  const Picture plain = picture_of({.squares = 48}, {});
  EXPECT_EQ(box_of(plain, 7).x, box_of(plain, 8).x);
}

TEST(Sheets, TellAPlayerEveryRule) {
  const std::string classic = words_in(
      picture_of(game_of("classic --roll-again 6 --bump --finish bounce"), {.paper = Paper::a4}));
  for (const char* words : {"Snakes and Ladders", "START", "FINISH", "Roll one die", "climb",
                            "slide down", "rolls again", "sends it back", "backwards"})
    EXPECT_THAT(classic, HasSubstr(words));
  EXPECT_THAT(classic, Not(HasSubstr("sends you to another")));
  const std::string goose = words_in(picture_of(game_of("goose"), {.paper = Paper::a3}));
  for (const char* words : {"The Game of the Goose", "Roll two dice", "Inn – Miss a turn",
                            "9 goes to 26 or 53, with equal", "do that too"})
    EXPECT_THAT(goose, HasSubstr(words));
  EXPECT_THAT(goose, Not(HasSubstr("ladder")));
}

TEST(Sheets, NameTheDiceInWords) {
  for (const auto& [dice, words] : {std::pair{"d4", "one 4-sided die"},
                                    {"2d6+d4-1", "two dice plus one 4-sided die minus 1"},
                                    {"1,2,2,3", "a die with the faces 1, 2, 2, 3"},
                                    {"1:3,2:1", "a spinner that shows 1 (3/4), 2 (1/4)"},
                                    {"d6 or d3", "your choice of one die or one 3-sided die"}})
    EXPECT_EQ(dice_phrase(Dice(dice)), words);
}

TEST(Sheets, OfAnyGameHaveClearWordsAndEveryCaption) {
  for_random_games(30, HouseRules::choices, [](Game game, Random& random) {
    game.name = std::string(random.between(1, 300), 'W');
    game.captions = {{game.squares, "You found the treasure map"}, {0, std::string(40, 'M')}};
    const Picture sheet = picture_of(game, {.paper = Paper::letter});
    expect_clear_labels(sheet);
    EXPECT_THAT(words_in(sheet), HasSubstr("You found the treasure map"));
    EXPECT_THAT(words_in(sheet), HasSubstr("MMMMM"));
  });
}

TEST(Sheets, WrapACaptionWithoutSpacesOnItsSquare) {
  Game game{.squares = 30};
  game.captions[9] = "お腹がすいたのでおにぎりを食べましょう";
  const Picture sheet = picture_of(game, {.paper = Paper::a4});
  std::string on_square;
  for (const Label& label : shapes_of<Label>(sheet)) {
    if (box_of(sheet, 9).distance_to(extent_of(label).at(1, 1)) < 0) on_square += label.text;
  }
  EXPECT_EQ(on_square, game.captions[9] + "9");
}

TEST(Sheets, AreRefusedWhereTheyCouldNotBeRead) {
  const auto error = [](const std::string& words) { return error_of(words + " --format svg"); };
  EXPECT_THAT(error("plot board --columns 1 --paper a4"), HasSubstr("do not fit on a4"));
  EXPECT_THAT(error("plot board --squares 5000 --paper a3"), HasSubstr("1,600"));
  EXPECT_THAT(error("plot length --paper a4"), HasSubstr("--paper is for board"));
}

TEST(BoardPictures, EveryKindTakesATitle) {
  const Game game = game_of("empty --squares 9 --pick 2 --jumps 7:2");
  for (const PlotKind kind : kinds_up_to(PlotKind::strategy)) {
    PlotOptions options{.kind = kind, .title = std::string(70, 'W')};
    if (options.kind == PlotKind::heatmap) options.turns = {2};
    const Picture picture = picture_of(game, options);
    EXPECT_THAT(shape_named<Label>(picture, "title").text, HasSubstr("WWW"));
    expect_clear_labels(picture);
  }
}

}  // namespace
}  // namespace ladders::testing
