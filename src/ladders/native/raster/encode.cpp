#include "ladders/native/raster/encode.hpp"

#include <gd.h>
#include <glib.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "ladders/native/raster/owned.hpp"
#include "ladders/presentation/pictures/raster.hpp"

namespace ladders {
namespace {

using GdImage = Owned<gdImage, gdImageDestroy>;

GdImage owned(gdImagePtr image) {
  if (image == nullptr) throw std::bad_alloc();
  return GdImage(image);
}

/// Calls a function that allocates bytes and says how many.
template <class Encode>
std::string encoded(const Encode& encode) {
  int size = 0;
  const Owned<void, gdFree> bytes(encode(&size));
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

/// The same picture with at most this many pixels on its longer side.
Bitmap shrunk(const Bitmap& bitmap, double longest_side) {
  const double scale = longest_side / std::max(bitmap.width, bitmap.height);
  if (scale >= 1) return bitmap;
  const auto scaled = [&](int side) {
    return std::max(1, static_cast<int>(std::lround(scale * side)));
  };
  const GdImage small = owned(gdImageCreateTrueColor(scaled(bitmap.width), scaled(bitmap.height)));
  gdImageCopyResampled(small.get(), GdView(bitmap).get(), 0, 0, 0, 0, small->sx, small->sy,
                       bitmap.width, bitmap.height);
  Bitmap result{small->sx, small->sy};
  for (const int* row : std::span(small->tpixels, result.height))
    result.pixels.insert(result.pixels.end(), row, row + result.width);
  return result;
}

std::string base64(std::string_view bytes) {
  const Owned<char, g_free> text(
      g_base64_encode(reinterpret_cast<const guchar*>(bytes.data()), bytes.size()));
  return text.get();
}

}  // namespace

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

/// XML parsers refuse an attribute of over 10 MB, so a photo keeps only the pixels that a sharp
/// screen shows, and is a JPEG if it would still be large.
std::string data_address(const Photo& photo) {
  constexpr double pixels_per_unit = 2;
  constexpr std::size_t largest_png = 1 << 20;
  const Bitmap bitmap =
      shrunk(*photo.bitmap, pixels_per_unit * std::max(photo.box.width, photo.box.height));
  const std::string png = png_bytes(bitmap);
  return png.size() <= largest_png ? "data:image/png;base64," + base64(png)
                                   : "data:image/jpeg;base64," + base64(jpeg_bytes(bitmap));
}

}  // namespace ladders
