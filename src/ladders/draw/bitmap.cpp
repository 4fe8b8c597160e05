#include "ladders/draw/bitmap.hpp"

#include <algorithm>
#include <cmath>

#include "ladders/draw/native_images.hpp"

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

GdImage to_gd(const Bitmap& bitmap) {
  GdImage image = owned(gdImageCreateTrueColor(bitmap.width, bitmap.height));
  for (int y = 0; y < bitmap.height; ++y)
    std::copy_n(&bitmap.pixels[static_cast<std::size_t>(y) * bitmap.width], bitmap.width,
                image->tpixels[y]);
  return image;
}

}  // namespace

Bitmap shrunk(const Bitmap& bitmap, double longest_side) {
  const double scale = longest_side / std::max(bitmap.width, bitmap.height);
  if (scale >= 1) return bitmap;
  const auto scaled = [&](int side) {
    return std::max(1, static_cast<int>(std::lround(scale * side)));
  };
  const GdImage small = owned(gdImageCreateTrueColor(scaled(bitmap.width), scaled(bitmap.height)));
  gdImageCopyResampled(small.get(), to_gd(bitmap).get(), 0, 0, 0, 0, small->sx, small->sy,
                       bitmap.width, bitmap.height);
  return bitmap_of(small);
}

std::string jpeg_bytes(const Bitmap& bitmap) {
  constexpr int quality = 85;
  return encoded([&](int* size) { return gdImageJpegPtr(to_gd(bitmap).get(), size, quality); });
}

std::string png_bytes(const Bitmap& bitmap) {
  return encoded([&](int* size) { return gdImagePngPtr(to_gd(bitmap).get(), size); });
}

std::string gif_frame(const Bitmap& bitmap, int centiseconds, bool is_first, bool is_last) {
  const GdImage full = to_gd(bitmap);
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
