#include "ladders/rules/board/marks.hpp"
#include "support/games.hpp"

namespace ladders::testing {
namespace {

std::map<Square, Square> setbacks_of(const Game& game) {
  std::map<Square, Square> setbacks;
  for (const auto [from, to] : game.jumps) setbacks[from] = to;
  for (const auto [from, to] : arrows_of(Board(game))) setbacks[from] = to;
  std::erase_if(setbacks, [](const auto& move) { return move.second > move.first; });
  return setbacks;
}

void expect_kind(const Game& game) {
  SCOPED_TRACE(game.to_toml());
  Square before = -3;
  int near_finish = 0;
  for (const auto& [from, to] : setbacks_of(game)) {
    EXPECT_LE(2 * (from - to), game.squares);
    EXPECT_GT(from - std::exchange(before, from), 2);
    near_finish += from >= game.squares - 6 ? 1 : 0;
  }
  EXPECT_LE(near_finish, 1);
}

Game meadow() {
  return {
      .squares = 40,
      .rules = {.finish = Finish::overshoot},
      .effects = {
          {5, "forward 2"}, {9, "miss 1"}, {13, "go 22 or stay"}, {24, "back 3"}, {36, "go 26"}}};
}

TEST(KindDesigns, HoldForEveryGoalAndShape) {
  std::uint64_t seed = 0;
  for (const auto shape :
       {BoardShape::zigzag, BoardShape::spiral, BoardShape::ring, BoardShape::winding}) {
    for (const Square squares : {30, 48}) {
      const Design found =
          design({.squares = squares, .shape = shape},
                 {.minutes = squares / 7.0, .players = 3, .seed = ++seed, .seconds = 500});
      EXPECT_TRUE(found.reached);
      EXPECT_TRUE(found.is_tidy) << found.game.to_toml();
      EXPECT_THAT(found.minutes(), IsNear(squares / 7.0, 0.02));
      expect_kind(found.game);
    }
  }
  expect_kind(
      design({.squares = 30}, {.maximize = Statistic::mean, .seed = 1, .seconds = 500}).game);
  expect_kind(design(meadow(), {.minutes = 7, .players = 3, .seed = 1, .seconds = 500}).game);
}

TEST(KindDesigns, SayWhatSizeWouldMeetTheGoal) {
  DesignOptions request{.minutes = 40, .players = 3, .seed = 1, .seconds = 500};
  const Design missed = design({.squares = 25}, request);
  EXPECT_FALSE(missed.reached);
  expect_kind(missed.game);
  EXPECT_TRUE(design({.squares = missed.squares_that_would_do.value()}, request).reached);
  request.layout = JumpLayout::any;
  request.snake_count = 7;
  EXPECT_TRUE(design({.squares = 25}, request).reached);
}

TEST(KindDesigns, TakeMoreSnakesSoonerThanLongOnes) {
  const auto designed = [](double minutes) {
    return design({.squares = 60}, {.minutes = minutes, .players = 2, .seed = 1, .seconds = 500})
        .game;
  };
  const auto many = setbacks_of(designed(9));
  EXPECT_GT(many.size(), setbacks_of(designed(6)).size());
  for (const auto& [from, to] : many) EXPECT_LE(from - to, 20);
}

TEST(KindDesigns, KeepTheirLaddersAndVaryTheirMoves) {
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    DesignOptions request{.minutes = 7, .players = 3, .seed = seed, .seconds = 500};
    const Game game = design({.squares = 36}, request).game;
    EXPECT_GE(std::ranges::count_if(game.jumps, &Jump::is_ladder), 2);
    EXPECT_EQ(std::ranges::count(game.jumps, 36, &Jump::to), 0);
    request.place = Placed::effects;
    const auto moves = arrows_of(Board(design({.squares = 48}, request).game));
    const auto is_least = [](Arrow move) { return std::abs(move.to - move.from) <= 2; };
    EXPECT_LT(2 * std::ranges::count_if(moves, is_least), std::ssize(moves));
  }
}

TEST(KindDesigns, PlaceEffectsAndGiveTheMinutesOfEachTable) {
  const Design found =
      design({.squares = 40},
             {.minutes = 6, .players = 3, .seed = 1, .seconds = 500, .place = Placed::effects});
  EXPECT_TRUE(found.reached);
  EXPECT_THAT(found.game.jumps, IsEmpty());
  for (const char* words : {"forward ", "back ", "miss 1", "again"})
    EXPECT_THAT(found.game.to_toml(), HasSubstr(words));
  expect_kind(found.game);
  ASSERT_EQ(found.playing_times.size(), 3U);
  for (const auto& [players, minutes] : found.playing_times)
    EXPECT_THAT(minutes,
                IsNear(race(found.game, {.players = players}).total_turns.mean.value() / 6, 0.02));
}

}  // namespace
}  // namespace ladders::testing
