// Boards whose squares follow paths.

#include "ladders/rules/settings/grid.hpp"
#include "support/pictures.hpp"

namespace ladders::testing {
namespace {

template <class Shape>
std::vector<Shape> with_id(const Picture& picture, std::string_view start) {
  std::vector<Shape> found = shapes_of<Shape>(picture);
  std::erase_if(found, [&](const Shape& shape) { return !shape.id.starts_with(start); });
  return found;
}

TEST(PathPictures, UrAndLudoHaveTheirCellsAndALineForEachSeat) {
  for (const std::optional<Paper> paper : {std::optional<Paper>(), std::optional(Paper::a4)}) {
    const Picture ur = picture_of(Game::built_in("ur"), {.paper = paper});
    EXPECT_EQ(with_id<Rectangle>(ur, "cell-").size(), 20);
    EXPECT_EQ(with_id<Path>(ur, "path-").size(), 2);
    expect_clear_labels(ur);

    const Picture ludo = picture_of(Game::built_in("ludo"), {.paper = paper});
    EXPECT_EQ(with_id<Rectangle>(ludo, "cell-").size(), 52 + 4 * 5);
    EXPECT_EQ(with_id<Rectangle>(ludo, "yard-").size(), 4);
    for (const Path& line : with_id<Path>(ludo, "path-")) EXPECT_EQ(line.points.size(), 57);
    expect_clear_labels(ludo);
  }
}

TEST(PathPictures, EverySeatKeepsItsLineInBlackAndWhite) {
  const Picture ludo = picture_of(Game::built_in("ludo"), {.theme = Theme::mono});
  const auto lines = with_id<Path>(ludo, "path-");
  ASSERT_EQ(lines.size(), 4);
  for (const Path& line : lines) {
    EXPECT_EQ(line.paint.stroke.value_or(colors::white).rgb, 0);
    EXPECT_GT(line.paint.dash, 0);
  }
}

TEST(PathPictures, UrBeginsAndEndsInItsNotches) {
  const Grid grid(Game::built_in("ur"));
  EXPECT_EQ(grid.columns, 3);
  EXPECT_EQ(grid.rows, 8);
  EXPECT_EQ(grid.place(0, 1), (Grid::Place{2, 3}));
  EXPECT_EQ(grid.place(15, 0), (Grid::Place{0, 2}));
}

TEST(PathPictures, OnePathShapesThePicturesAndChangesNoResult) {
  const std::string rules = "empty --squares 12 --jumps 2:9,11:0 --bump";
  Game spiral = game_of(rules);
  spiral.paths = {"a1-d1 d2-d3 c3-a3 a2-c2"};
  for (const PlotKind kind : {PlotKind::board, PlotKind::visits, PlotKind::remaining}) {
    const Picture picture = picture_of(spiral, {.kind = kind});
    EXPECT_EQ(box_of(picture, 4).x, box_of(picture, 6).x);
    EXPECT_EQ(box_of(picture, 10).y, box_of(picture, 5).y);
    EXPECT_LT(box_of(picture, 10).x, box_of(picture, 12).x);
  }
  EXPECT_EQ(race(spiral).win[0].value(), race(game_of(rules)).win[0].value());
}

TEST(PathPictures, EachPathHasItsOwnJumpsUnlessItSharesThem) {
  EXPECT_EQ(with_id<Path>(picture_of(game_of("ur --jumps 11:6"), {}), "snake-").size(), 1);
  EXPECT_EQ(with_id<Path>(picture_of(game_of("ur --jumps 11:2"), {}), "snake-").size(), 2);
}

}  // namespace
}  // namespace ladders::testing
