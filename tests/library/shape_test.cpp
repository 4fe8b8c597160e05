#include "ladders/rules/settings/grid.hpp"
#include "support/games.hpp"

namespace ladders::testing {
namespace {

constexpr std::array drawn_shapes{BoardShape::spiral, BoardShape::ring, BoardShape::winding};

void expect_one_unbroken_way(const Game& game) {
  SCOPED_TRACE(game.to_toml());
  const Grid grid(game);
  std::set<Grid::Place> used;
  for (Square square = 0; square <= grid.last; ++square) {
    const auto [column, row] = grid.place(square);
    ASSERT_TRUE(column >= 0 && column < grid.columns && row >= 0 && row < grid.rows) << square;
    ASSERT_TRUE(used.insert({column, row}).second) << square;
    if (square == 0) continue;
    ASSERT_EQ(distance(grid.place_of(square - 1), grid.place_of(square)), 1) << square;
    ASSERT_EQ(grid.square_at(column, row), square);
  }
}

TEST(BoardShapes, AreOneUnbrokenWayAtAnySize) {
  for (const BoardShape shape : drawn_shapes) {
    for (Square squares = 1; squares <= 110; ++squares) {
      for (const auto columns : {std::optional<int>(), {1}, {2}, {7}, {200}})
        expect_one_unbroken_way({.squares = squares, .columns = columns, .shape = shape});
      expect_one_unbroken_way(
          {.squares = squares, .rules = {.finish = Finish::wrap}, .shape = shape});
    }
  }
}

TEST(BoardShapes, LieAsTheyAreDescribed) {
  using Rows = std::vector<std::vector<Square>>;
  EXPECT_EQ(show({.squares = 8, .shape = BoardShape::spiral}).grid,
            (Rows{{6, 5, 4}, {7, 8, 3}, {0, 1, 2}}));
  EXPECT_EQ(show({.squares = 7, .shape = BoardShape::ring}).grid,
            (Rows{{4, 5, 6}, {3, 0, 7}, {2, 1, 0}}));
  EXPECT_EQ(show({.squares = 6, .columns = 3, .shape = BoardShape::winding}).grid,
            (Rows{{6, 5, 4}, {0, 0, 3}, {0, 1, 2}}));
  EXPECT_EQ(show(game_of("goose")).grid.at(3).at(3), 63);
}

TEST(BoardShapes, ChangeNoResultAndAreKept) {
  for (const BoardShape shape : drawn_shapes) {
    Game game = game_of("classic");
    game.shape = shape;
    EXPECT_EQ(moments_of(game).mean.value(), moments_of(game_of("classic")).mean.value());
    EXPECT_EQ(show(Game::parse(game.to_toml())).grid, show(game).grid);
    EXPECT_THAT(report(game, {.games = 10}), HasSubstr("square-100"));
    for (const PlotKind kind : {PlotKind::board, PlotKind::visits, PlotKind::remaining})
      EXPECT_THAT(plot(game, {.kind = kind, .format = PictureFormat::svg}),
                  HasSubstr("square-100"));
  }
}

TEST(BoardShapes, GiveWayToPathsAndToGreatLength) {
  EXPECT_TRUE(Grid(game_of("empty --shape ring --squares 197")).is_zigzag());
  EXPECT_TRUE(Grid(game_of("goose --squares 1601")).is_zigzag());
  const auto refusal = [](const std::string& words) { return refusal_of([&] { game_of(words); }); };
  EXPECT_THAT(refusal("ur --shape spiral"), HasSubstr("both say where"));
  EXPECT_EQ(refusal("goose --paths a1-a63"), "(accepted)");
}

}  // namespace
}  // namespace ladders::testing
