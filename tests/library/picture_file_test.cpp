#include <atomic>
#include <thread>

#include "ladders/front/api/plot.hpp"
#include "ladders/presentation/pictures/raster/bitmap.hpp"
#include "ladders/presentation/pictures/raster/render.hpp"
#include "support/command_line.hpp"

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

TEST(PictureFiles, CutOffJpegNeverPassesWhileAnotherThreadDecodes) {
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

TEST(PictureFiles, PdfThatCannotBeFinishedIsAnError) {
  Work work;
  const Picture picture = draw_plot(game_of("empty --squares 4"), {}, work);
  const std::size_t size = picture_file(picture, PictureFormat::pdf).size();
  for (const std::size_t room : {std::size_t{0}, size / 2, size - 20}) {
    SmallDisk disk(room);
    std::ostream out(&disk);
    EXPECT_THROW(write_pdf(out, picture), std::runtime_error) << room;
  }
}

TEST(PictureFiles, HelpGivesTheSeedThatPlotUses) {
  EXPECT_THAT(command("plot --help").out, HasSubstr("default 1,"));
  const std::string line = "plot length --games 50 --format svg";
  EXPECT_EQ(command(line).out, command(line + " --seed 1").out);
  EXPECT_NE(command(line).out, command(line + " --seed 2").out);
}

TEST(PictureFiles, EncodingKeepsEveryPixelAndLeavesTheBitmapAlone) {
  const Bitmap bitmap = noise(37, 11);
  EXPECT_EQ(decode_bitmap(png_bytes(bitmap), "png").pixels, bitmap.pixels);
  EXPECT_EQ(decode_bitmap(gif_frame(bitmap, 1, true, true), "gif").height, 11);
  EXPECT_EQ(shrunk(bitmap, 10).width, 10);
  EXPECT_EQ(bitmap.pixels, noise(37, 11).pixels);
}

}  // namespace
}  // namespace ladders::testing
