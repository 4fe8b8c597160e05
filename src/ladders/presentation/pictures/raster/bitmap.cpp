#include "ladders/presentation/pictures/raster/bitmap.hpp"

#include <algorithm>
#include <cmath>

#include "ladders/presentation/pictures/raster/native_images.hpp"

namespace ladders {
namespace {

/// Calls a function that allocates bytes and says how many.
template <class Encode>
std::string encoded(const Encode& encode) {
  int size = 0;
  const std::unique_ptr<void, void (*)(void*)> bytes(encode(&size), gdFree);
  if (!bytes) throw std::bad_alloc();
  return {static_cast<const char*>(bytes.get()), static_cast<std::size_t>(size)};
}

/// A bitmap as an image that libgd may read, without a copy of its pixels.
class GdView {
 public:
  explicit GdView(const Bitmap& bitmap) : image_(*owned(gdImageCreateTrueColor(1, 1))) {
    // libgd wants writable pixels even for an image that it only reads.
    auto* const pixels = reinterpret_cast<int*>(const_cast<std::uint32_t*>(bitmap.pixels.data()));
    for (std::ptrdiff_t y = 0; y < bitmap.height; ++y) rows_.push_back(pixels + y * bitmap.width);
    // Only the settings of the single pixel's image are kept; its rows are gone.
    image_.tpixels = rows_.data();
    image_.sx = bitmap.width;
    image_.sy = bitmap.height;
    gdImageSetClip(&image_, 0, 0, bitmap.width - 1, bitmap.height - 1);
  }
  GdView(const GdView&) = delete;
  GdView& operator=(const GdView&) = delete;

  gdImagePtr get() { return &image_; }

 private:
  gdImage image_;
  std::vector<int*> rows_;
};

}  // namespace

Bitmap shrunk(const Bitmap& bitmap, double longest_side) {
  const double scale = longest_side / std::max(bitmap.width, bitmap.height);
  if (scale >= 1) return bitmap;
  const auto scaled = [&](int side) {
    return std::max(1, static_cast<int>(std::lround(scale * side)));
  };
  const GdImage small = owned(gdImageCreateTrueColor(scaled(bitmap.width), scaled(bitmap.height)));
  gdImageCopyResampled(small.get(), GdView(bitmap).get(), 0, 0, 0, 0, small->sx, small->sy,
                       bitmap.width, bitmap.height);
  return bitmap_of(small);
}

std::string jpeg_bytes(const Bitmap& bitmap) {
  constexpr int quality = 85;
  return encoded([&](int* size) { return gdImageJpegPtr(GdView(bitmap).get(), size, quality); });
}

std::string png_bytes(const Bitmap& bitmap) {
  return encoded([&](int* size) { return gdImagePngPtr(GdView(bitmap).get(), size); });
}

std::string gif_frame(const Bitmap& bitmap, int centiseconds, bool is_first, bool is_last) {
  GdView full(bitmap);
  const GdImage frame =
      owned(gdImageCreatePaletteFromTrueColor(full.get(), /*ditherFlag=*/0, gdMaxColors));
  gdImageColorMatch(full.get(), frame.get());
  std::string bytes;
  if (is_first)
    bytes += encoded([&](int* size) {
      return gdImageGifAnimBeginPtr(frame.get(), size, /*GlobalCM=*/0, /*Loops=*/0);
    });
  bytes += encoded([&](int* size) {
    return gdImageGifAnimAddPtr(frame.get(), size, /*LocalCM=*/1, 0, 0, centiseconds,
                                gdDisposalNone, nullptr);
  });
  if (is_last) bytes += encoded(gdImageGifAnimEndPtr);
  return bytes;
}

}  // namespace ladders
