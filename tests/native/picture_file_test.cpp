#include <atomic>
#include <thread>

#include "ladders/native/raster/encode.hpp"
#include "ladders/native/raster/render.hpp"
#include "ladders/presentation/pictures/charts/color_bar.hpp"
#include "support/command_line.hpp"
#include "support/pictures.hpp"

namespace ladders::testing {
namespace {

Bitmap noise(int width, int height) {
  Random random(1);
  Bitmap bitmap{width, height};
  for (int i = 0; i < width * height; ++i) bitmap.pixels.push_back(random.between(0, 0xffffff));
  return bitmap;
}

/// Takes so many bytes, and then no more.
class SmallDisk : public std::streambuf {
 public:
  explicit SmallDisk(std::size_t size) : room_(size, '\0') {
    setp(room_.data(), room_.data() + size);
  }

 private:
  std::string room_;
};

std::uint32_t pixel_at(const std::string& png, Point place) {
  const Bitmap bitmap = decode_bitmap(png, "the plot");
  return bitmap.pixels.at(static_cast<int>(place.y * png_scale) * bitmap.width +
                          static_cast<int>(place.x * png_scale));
}

using PictureFiles = InFolder;

TEST_F(PictureFiles, SquareTwentySixIsInPlaceWithTheColourOfItsProbability) {
  const PlotOptions options{.kind = PlotKind::heatmap, .turns = {7}};
  const Picture picture = picture_of(game_of("classic"), options);
  const Box first = box_of(picture, 1);
  const Box square = box_of(picture, 26);
  EXPECT_NEAR(square.x, first.x + 5 * first.width, 1e-9);
  EXPECT_NEAR(square.y, first.y - 2 * first.height, 1e-9);
  EXPECT_NEAR(box_of(picture, 100).x, first.x, 1e-9);

  const std::string png = plot(game_of("classic"), options);
  const ColorBar bar;
  // log10(14191 / 279936) is 56.8% of the way from -3 to 0.
  EXPECT_EQ(pixel_at(png, square.at(0.15, 0.15)), bar.color(73).rgb);
  EXPECT_EQ(pixel_at(png, first.at(0.15, 0.15)), bar.color(0).rgb);
  EXPECT_NE(bar.color(bar.level(1e-30)).rgb, bar.color(0).rgb);
}

TEST_F(PictureFiles, OverlayIsDarkBlueWithOpacityByProbability) {
  const Bitmap white{600, 700, std::vector<std::uint32_t>(600 * 700, 0xffffff)};
  const PlotOptions options{.kind = PlotKind::heatmap,
                            .turns = {1},
                            .image = file("board.png", png_bytes(white)),
                            .extent = {{50, 550, 650, 150}},
                            .scale = ColorScale::linear};
  const Game game = game_of("classic --start 25 --dice 1,2");
  const Box photo = shapes_of<Photo>(picture_of(game, options)).at(0).box;
  const std::string png = plot(game, options);
  const std::uint32_t on_26 = pixel_at(png, {photo.x + 50 + 275, photo.y + 650 - 125});
  EXPECT_NEAR(on_26 >> 16, 127, 2);
  EXPECT_NEAR(on_26 & 0xff, (255 + 0x8b) / 2.0, 2);
  EXPECT_EQ(pixel_at(png, {photo.x + 50 + 225, photo.y + 650 - 125}), 0xffffffU);
}

TEST_F(PictureFiles, BadPictureOrFolderLeavesNoFile) {
  const std::string png = plot(game_of("classic"));
  const std::string gif = plot(game_of("classic"), {.format = PictureFormat::gif});
  const auto overlay_error = [](std::string_view bytes) {
    return error_of("plot heatmap --turn 7 -o out.png --image " + file("mine", bytes));
  };
  EXPECT_THAT(overlay_error(png.substr(0, png.size() / 2)), HasSubstr("damaged"));
  EXPECT_THAT(overlay_error(gif.substr(0, gif.size() / 2)), HasSubstr("damaged"));
  EXPECT_THAT(overlay_error("GIF89a\xff\xff\xff\xff" + gif.substr(10)), HasSubstr("scale it down"));
  EXPECT_THAT(overlay_error("hello"), HasSubstr("not a GIF, PNG or JPEG"));
  EXPECT_THAT(error_of("plot board -o missing/out.png"), HasSubstr("cannot write"));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator("."), {}), 1);
}

TEST(Sheets, ShowAnyScriptOrWarn) {
  for (const char* name : {"蛇とはしご", "साँप सीढ़ी", "บันไดงู", "뱀과 사다리", "السلم", "🐍"})
    EXPECT_TRUE(fonts_can_show(name)) << name;
  Warnings warnings;
  plot({.name = "\U0010fff0", .squares = 4}, {}, warnings.context());
  EXPECT_THAT(warnings.text, HasSubstr("drawn as boxes"));
}

TEST(Sheets, ForThePhotocopierHaveNoColour) {
  for (const auto paper : {std::optional<Paper>(), std::optional(Paper::a4)}) {
    const Game game = game_of("classic --effects 12:back\t3;17:miss\t1");
    const auto colored_pixels = [&](Theme theme) {
      return std::ranges::count_if(
          rasterize(picture_of(game, {.paper = paper, .theme = theme}), 1).pixels,
          [](std::uint32_t pixel) { return (pixel & 0xffffff) != (pixel & 0xff) * 0x010101; });
    };
    EXPECT_EQ(colored_pixels(Theme::mono), 0);
    EXPECT_GT(colored_pixels(Theme::bold), 100'000);
  }
}

TEST_F(PictureFiles, CutOffJpegNeverPassesWhileAnotherThreadDecodes) {
  const std::string small = jpeg_bytes(noise(8, 8));
  const std::string large = jpeg_bytes(noise(300, 300));
  std::atomic<bool> is_done = false;
  std::thread other([&] {
    while (!is_done) {
      EXPECT_EQ(decode_bitmap(small, "small").width, 8);
      std::this_thread::yield();
    }
  });
  for (std::size_t lost = 1; lost <= 100; ++lost) {
    EXPECT_THAT(
        refusal_of([&] { decode_bitmap(large.substr(0, large.size() - 50 * lost), "cut"); }),
        HasSubstr("cut off"));
  }
  is_done = true;
  other.join();
}

TEST_F(PictureFiles, PdfThatCannotBeFinishedIsAnError) {
  Work work;
  const Picture picture = draw_plot(game_of("empty --squares 4"), {}, work);
  const std::size_t size = raster_file(picture, PictureFormat::pdf).size();
  for (const std::size_t room : {std::size_t{0}, size / 2, size - 20}) {
    SmallDisk disk(room);
    std::ostream out(&disk);
    EXPECT_THROW(write_pdf(out, picture), std::runtime_error) << room;
  }
}

TEST_F(PictureFiles, HelpGivesTheSeedThatPlotUses) {
  EXPECT_THAT(command("plot --help").out, HasSubstr("default 1,"));
  const std::string line = "plot length --games 50 --format svg";
  EXPECT_EQ(command(line).out, command(line + " --seed 1").out);
  EXPECT_NE(command(line).out, command(line + " --seed 2").out);
}

TEST_F(PictureFiles, EncodingKeepsEveryPixelAndLeavesTheBitmapAlone) {
  const Bitmap bitmap = noise(37, 11);
  EXPECT_EQ(decode_bitmap(png_bytes(bitmap), "png").pixels, bitmap.pixels);
  EXPECT_EQ(decode_bitmap(gif_frame(bitmap, 1, true, true), "gif").height, 11);
  EXPECT_EQ(bitmap.pixels, noise(37, 11).pixels);
}

}  // namespace
}  // namespace ladders::testing
