// What a picture says is true, and can be read without its colours.

#include "ladders/presentation/pictures/boards/heatmap.hpp"
#include "ladders/presentation/pictures/boards/strategy_picture.hpp"
#include "ladders/presentation/pictures/charts/chart.hpp"
#include "ladders/presentation/wording/changed_face.hpp"
#include "support/command_line.hpp"
#include "support/pictures.hpp"

namespace ladders::testing {
namespace {

using ::testing::AllOf;

std::string words_of_plot(const std::string& game, const PlotOptions& options) {
  return words_in(picture_of(game_of(game), options));
}

TEST(TruePictures, TurnsLeftAreOfTheGamesThatFinish) {
  const Game goose = game_of("goose");
  const std::string words = words_in(picture_of(goose, {.kind = PlotKind::remaining}));
  EXPECT_THAT(words, HasSubstr("Mean turns left if the game finishes"));
  EXPECT_THAT(words, HasSubstr(" 31 ∞ "));
  for (const Square square : {1, 30, 62}) {
    const double mean = analyze(goose, {.at = square}).moments->mean_if_finished.value();
    EXPECT_THAT(words, HasSubstr(fmt::format(" {} {:.3g} ", square, mean)));
  }
}

TEST(TruePictures, NoScaleIsDrawnThatNoValueLiesOn) {
  EXPECT_THAT(words_of_plot("empty --squares 4 --dice 0:1", {.kind = PlotKind::remaining}),
              ::testing::EndsWith("none ∞ Mean turns left if the game finishes "));
  EXPECT_EQ(ColorBar::for_values({0, 0}, ColorScale::linear).low, 0);
}

TEST(TruePictures, AChanceShortOfOneIsNotRoundedToIt) {
  const std::string words = words_of_plot("classic", {.kind = PlotKind::heatmap, .turns = {160}});
  EXPECT_THAT(words, HasSubstr("100 >0.99 Finished: 99."));
}

TEST(TruePictures, TheFinishOfAHugeBoardHasACellOfItsOwn) {
  for (const char* shape : {"--squares 10000", "--squares 9901", "--squares 9900 --columns 100",
                            "--squares 5000 --columns 1", "--squares 5000 --columns 5000"}) {
    const Game game = game_of(std::string("empty ") + shape);
    const BoardLayout layout(game);
    const auto cells = layout.cells();
    const BoardLayout::Cell& finish = cells.at(layout.cell_of(game.squares));
    EXPECT_EQ(finish.squares, 1) << shape;
    EXPECT_LT(finish.box.distance_to(layout.square_box(game.squares).at(0.5, 0.5)), 0) << shape;
    EXPECT_LT(layout.box().distance_to(finish.box.at(0.99, 0.99)), 0) << shape;
  }
}

TEST(TruePictures, TheLastLabelOfAnAxisIsWhole) {
  for (const Medium medium : {Medium::page, Medium::file}) {
    for (const double last : {8.0, 80.0, 100.0, 1e4, 1e8}) {
      Picture picture(medium, phone_width, {});
      const Axes axes(picture, {"Turns", 0, last}, {"Games", 0, 1}, 100);
      expect_clear_labels(picture);
    }
  }
}

TEST(TruePictures, EachChoiceIsWrittenOnItsSquare) {
  const auto for_page = [](const char* game, Moment when) {
    const Picture picture = draw_strategy_for_page(strategy(game_of(game)), when);
    expect_clear_labels(picture);
    return words_in(picture);
  };
  EXPECT_THAT(for_page("classic --dice d6\tor\td3", Moment::before), HasSubstr("96 d6 97 d3"));
  EXPECT_THAT(for_page("classic --optional-ladders", Moment::landed),
              AllOf(HasSubstr("A: climb"), HasSubstr("27 28 A 29")));
  EXPECT_THAT(for_page("empty --squares 60 --columns 15 --dice d6\tor\td3", Moment::before),
              HasSubstr("d3 d3"));
  EXPECT_THAT(words_of_plot("classic --pick 2 --roll-again 6 --streak-limit 3",
                            {.kind = PlotKind::strategy}),
              AllOf(HasSubstr("This is for a turn's first roll"), HasSubstr(" 6 2 5 4 1 3 ")));
}

TEST(TruePictures, ARaceWithChoicesSaysThatPlayersIgnoreEachOther) {
  const auto says_so = HasSubstr("Each player ignores the others");
  for (const char* line :
       {"plot race --players 3", "plot length --vary players=2,3", "sweep --vary players=2,3"}) {
    const auto svg_with = [&](const char* rule) {
      return command(fmt::format("{} empty --squares 9 --format svg {}", line, rule)).out;
    };
    EXPECT_THAT(svg_with("--pick 2"), says_so) << line;
    EXPECT_THAT(svg_with(""), AllOf(HasSubstr("A round is"), Not(says_so))) << line;
  }
}

TEST(ChangedFaces, AreToldAsTheUsualRollAndWhatItCountsAs) {
  const Game game =
      game_of("empty --dice-on 3:1,2,3,4,5,12;4:1:3,2:3,3:3,4:3,5:3,6:2,9:1;5:d6+1;6:1,2");
  EXPECT_EQ(changed_face_phrase(game, 3), "a roll of 6 counts as 12");
  EXPECT_EQ(changed_face_phrase(game, 4), "a roll of 6 counts as 6 (chance 2/3) or 9 (chance 1/3)");
  for (const Square square : {2, 5, 6}) EXPECT_EQ(changed_face_phrase(game, square), std::nullopt);
  EXPECT_EQ(usual_roll(game, 4, 9), 6);
  EXPECT_EQ(usual_roll(game, 4, 6), std::nullopt);
  EXPECT_THAT(command("analyze goose --only shortest").out,
              HasSubstr("Roll 9 (which counts as 53), 10"));
}

}  // namespace
}  // namespace ladders::testing
