#include "ladders/native/raster/typesetter.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include "ladders/native/raster/render.hpp"
#include "support/games.hpp"

namespace ladders::testing {
namespace {

double shaped_width(std::string_view text) {
  Typesetter typesetter;
  typesetter.set_line(text, false);
  return typesetter.width();
}

std::vector<std::uint32_t> pixels_of_label(const std::string& text, bool is_bold = false) {
  Picture picture(Medium::page, 120, {});
  picture.take_room(30);
  picture.add(Label{.place = {5, 15}, .text = text, .is_bold = is_bold});
  return rasterize(picture, 2).pixels;
}

TEST(Typesetter, SetsDejaVuSans) {
  // Its digits are 1303 units of 2048 wide.
  EXPECT_NEAR(shaped_width("100"), 3 * 1303 / 2048.0, 1e-3);
  EXPECT_EQ(shaped_width(""), 0);
  EXPECT_FALSE(pixels_of_label("100", true) == pixels_of_label("100"));
}

TEST(Typesetter, JoinsArabicLetters) {
  const std::string seen_lam_meem = "\u0633\u0644\u0645";
  const std::string first_middle_and_last_forms = "\ufeb3\ufee0\ufee2";
  EXPECT_TRUE(pixels_of_label(seen_lam_meem) == pixels_of_label(first_middle_and_last_forms));
}

TEST(Typesetter, SetsHebrewFromTheRightInALineFromTheLeft) {
  // A left-to-right mark between two letters puts the first on the left.
  EXPECT_TRUE(pixels_of_label("\u05d0\u05d1 x") == pixels_of_label("\u05d1\u200e\u05d0 x"));
  EXPECT_FALSE(pixels_of_label("\u05d0\u05d1 x") == pixels_of_label("\u05d1\u05d0 x"));
}

TEST(Typesetter, AnimationIsTheSameOnAnyNumberOfThreads) {
  const PlotOptions options{
      .kind = PlotKind::heatmap, .format = PictureFormat::gif, .turns = {0, 1, 2, 3, 4, 5}};
  const Game game = game_of("empty --squares 9");
  EXPECT_TRUE(plot(game, options, {.threads = 1}) == plot(game, options, {.threads = 4}));
}

TEST(Typesetter, AChildForkedAfterDrawingCanDraw) {
  constexpr unsigned patience_seconds = 30;
  for (int child = 0; child < 30; ++child) {
    const auto expected = pixels_of_label("Ladders");
    const pid_t process = fork();
    if (process == 0) {
      alarm(patience_seconds);
      _exit(pixels_of_label("Ladders") == expected ? 0 : 1);
    }
    int status = -1;
    ASSERT_EQ(waitpid(process, &status, 0), process);
    ASSERT_EQ(status, 0);
  }
}

}  // namespace
}  // namespace ladders::testing
