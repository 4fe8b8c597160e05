#include "ladders/draw/bitmap.hpp"

#include <algorithm>
#include <memory>

#include <gd.h>

#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"

namespace ladders {
namespace {

using GdImage = std::unique_ptr<gdImage, void (*)(gdImagePtr)>;

GdImage own(gdImagePtr image) {
  if (image == nullptr) throw std::bad_alloc();
  return {image, gdImageDestroy};
}

/// Calls a function that allocates bytes and says how many.
template <class Encode>
std::string encoded(const Encode& encode) {
  int size = 0;
  const std::unique_ptr<void, void (*)(void*)> bytes(encode(&size), gdFree);
  if (!bytes) throw std::bad_alloc();
  return {static_cast<const char*>(bytes.get()), static_cast<std::size_t>(size)};
}

GdImage to_gd(const Bitmap& bitmap) {
  GdImage image = own(gdImageCreateTrueColor(bitmap.width, bitmap.height));
  for (int y = 0; y < bitmap.height; ++y)
    std::copy_n(&bitmap.pixels[static_cast<std::size_t>(y) * bitmap.width], bitmap.width,
                image->tpixels[y]);
  return image;
}

enum class Encoding { gif, png, jpeg };

/// The number of pixels that the header claims. libgd would allocate them before it could be asked.
double claimed_pixels(std::string_view bytes, Encoding encoding) {
  const auto byte = [&](std::size_t at) {
    return at < bytes.size() ? std::size_t{static_cast<unsigned char>(bytes[at])} : 0;
  };
  const auto big_endian = [&](std::size_t at) { return byte(at) << 8 | byte(at + 1); };
  const auto product = [](std::size_t width, std::size_t height) {
    return static_cast<double>(width) * static_cast<double>(height);
  };
  if (encoding == Encoding::gif) return product(byte(6) | byte(7) << 8, byte(8) | byte(9) << 8);
  if (encoding == Encoding::png)
    return product(big_endian(16) << 16 | big_endian(18), big_endian(20) << 16 | big_endian(22));
  for (std::size_t at = 2; byte(at) == 0xff;
       at += byte(at + 1) == 0xff ? 1 : 2 + big_endian(at + 2)) {
    const auto marker = byte(at + 1);
    const bool begins_frame =
        (marker & 0xf0) == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
    if (begins_frame) return product(big_endian(at + 7), big_endian(at + 5));
  }
  return 0;
}

/// libgd reports trouble through one global hook, which by default prints.
thread_local bool decoder_complained = false;

}  // namespace

Bitmap decode_bitmap(std::string_view bytes, std::string_view name) {
  const auto encoding = bytes.starts_with("GIF8")      ? Encoding::gif
                        : bytes.starts_with("\x89PNG") ? Encoding::png
                                                       : Encoding::jpeg;
  if (encoding == Encoding::jpeg && !bytes.starts_with("\xff\xd8"))
    fail("{}: this is not a GIF, PNG or JPEG picture; convert it to one of those", name);
  const double pixels = claimed_pixels(bytes, encoding);
  if (pixels > limits::picture_pixels)
    fail("{}: the picture has {:.3g} pixels, and the limit is {}; scale it down", name, pixels,
         grouped(limits::picture_pixels));

  decoder_complained = false;
  gdSetErrorMethod([](int /*priority*/, const char* /*format*/, va_list /*arguments*/) {
    decoder_complained = true;
  });
  std::string copy(bytes);
  const int size = static_cast<int>(copy.size());
  const GdImage image(pixels == 0                 ? nullptr
                      : encoding == Encoding::gif ? gdImageCreateFromGifPtr(size, copy.data())
                      : encoding == Encoding::png
                          ? gdImageCreateFromPngPtr(size, copy.data())
                          : gdImageCreateFromJpegPtrEx(size, copy.data(), /*ignore_warning=*/0),
                      gdImageDestroy);
  gdClearErrorMethod();
  // These two decoders fill in what is missing from a file that was cut off.
  const bool is_cut_off =
      encoding == Encoding::gif
          ? !bytes.substr(0, bytes.find_last_not_of(std::string_view("\0\r\n", 3)) + 1)
                 .ends_with(std::string_view("\0;", 2))
          : encoding == Encoding::jpeg && decoder_complained;
  if (!image || is_cut_off) fail("{}: the picture is damaged or cut off; save it again", name);

  Bitmap bitmap{image->sx, image->sy};
  const GdImage flat = own(gdImageCreateTrueColor(bitmap.width, bitmap.height));
  gdImageFilledRectangle(flat.get(), 0, 0, bitmap.width, bitmap.height,
                         static_cast<int>(colors::white.rgb));
  gdImageCopy(flat.get(), image.get(), 0, 0, 0, 0, bitmap.width, bitmap.height);
  for (int y = 0; y < bitmap.height; ++y)
    bitmap.pixels.insert(bitmap.pixels.end(), flat->tpixels[y], flat->tpixels[y] + bitmap.width);
  return bitmap;
}

std::string png_bytes(const Bitmap& bitmap) {
  return encoded([&](int* size) { return gdImagePngPtr(to_gd(bitmap).get(), size); });
}

std::string gif_frame(const Bitmap& bitmap, int centiseconds, bool is_first, bool is_last) {
  const GdImage full = to_gd(bitmap);
  const GdImage frame =
      own(gdImageCreatePaletteFromTrueColor(full.get(), /*ditherFlag=*/0, gdMaxColors));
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
