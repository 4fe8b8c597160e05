#include <algorithm>
#include <array>
#include <cstdio>
#include <mutex>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/presentation/pictures/raster/bitmap.hpp"
#include "ladders/presentation/pictures/raster/native_images.hpp"
#include "ladders/presentation/pictures/raster/picture_headers.hpp"

namespace ladders {
namespace {

enum class Encoding { gif, png, jpeg };

void require_drawable(const PictureHeader& size, std::string_view name) {
  const double pixels = static_cast<double>(size.width) * static_cast<double>(size.height);
  if (pixels > limits::picture_pixels)
    fail("{}: the picture has {:.3g} pixels, and the limit is {}; scale it down", name, pixels,
         grouped(limits::picture_pixels));
  constexpr std::size_t cairo_side = 32'000;
  if (std::max(size.width, size.height) > cairo_side)
    fail("{}: the picture is over {} pixels on one side; scale it down", name, cairo_side);
}

/// By Cairo, as libgd lets libpng print its warnings.
std::optional<Bitmap> decode_png(std::string_view bytes) {
  const auto read = [](void* source, unsigned char* data, unsigned int size) {
    auto& rest = *static_cast<std::string_view*>(source);
    if (rest.size() < size) return CAIRO_STATUS_READ_ERROR;
    rest.remove_prefix(rest.copy(reinterpret_cast<char*>(data), size));
    return CAIRO_STATUS_SUCCESS;
  };
  const Surface image(cairo_image_surface_create_from_png_stream(read, &bytes),
                      cairo_surface_destroy);
  if (cairo_surface_status(image.get()) != CAIRO_STATUS_SUCCESS) return std::nullopt;
  return painted_bitmap(cairo_image_surface_get_width(image.get()),
                        cairo_image_surface_get_height(image.get()), [&](cairo_surface_t* white) {
                          const CairoContext cairo(cairo_create(white), cairo_destroy);
                          cairo_set_source_surface(cairo.get(), image.get(), 0, 0);
                          cairo_paint(cairo.get());
                          require_drawn(cairo_status(cairo.get()));
                        });
}

/// Whether a message of the decoder is of more than padding, or a version that it does not know.
bool is_serious(const char* format, va_list values) {
  std::array<char, 256> text{};
  if (std::vsnprintf(text.data(), text.size(), format, values) < 0) return true;
  const std::string_view complaint(text.data());
  return complaint.find("extraneous bytes") == std::string_view::npos &&
         complaint.find("JFIF revision") == std::string_view::npos;
}

/// Null if the decoder complains of damage. It says so only through a hook that all threads share,
/// so they take turns.
template <class Decode>
GdImage decoded_without_complaint(const Decode& decode) {
  static std::mutex hook_mutex;
  static thread_local bool has_complained;
  const std::lock_guard lock(hook_mutex);
  has_complained = false;
  gdSetErrorMethod([](int /*priority*/, const char* format, va_list values) {
    has_complained = has_complained || is_serious(format, values);
  });
  GdImage image(decode(), gdImageDestroy);
  gdClearErrorMethod();
  if (has_complained) image.reset();
  return image;
}

std::optional<Bitmap> decode_gif_or_jpeg(std::string bytes, Encoding encoding,
                                         const PictureHeader& header) {
  const int size = static_cast<int>(bytes.size());
  const GdImage image = decoded_without_complaint([&] {
    return encoding == Encoding::gif
               ? gdImageCreateFromGifPtr(size, bytes.data())
               : gdImageCreateFromJpegPtrEx(size, bytes.data(), /*ignore_warning=*/0);
  });
  if (!image) return std::nullopt;
  const GdImage flat = owned(
      gdImageCreateTrueColor(static_cast<int>(header.width), static_cast<int>(header.height)));
  gdImageFilledRectangle(flat.get(), 0, 0, flat->sx, flat->sy, static_cast<int>(header.surround));
  gdImageCopy(flat.get(), image.get(), header.left, header.top, 0, 0, image->sx, image->sy);
  return bitmap_of(flat);
}

/// Exif's orientations from 5 on exchange rows and columns, and each mirrors some of the two axes.
Bitmap upright(const Bitmap& stored, int orientation) {
  const bool is_transposed = orientation >= 5;
  const bool mirrors_x =
      orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
  const bool mirrors_y =
      orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  Bitmap turned{is_transposed ? stored.height : stored.width,
                is_transposed ? stored.width : stored.height};
  turned.pixels.reserve(stored.pixels.size());
  for (int row = 0; row < turned.height; ++row) {
    for (int column = 0; column < turned.width; ++column) {
      const int x = is_transposed ? row : column;
      const int y = is_transposed ? column : row;
      turned.pixels.push_back(
          stored.pixels[static_cast<std::size_t>(mirrors_y ? stored.height - 1 - y : y) *
                            stored.width +
                        (mirrors_x ? stored.width - 1 - x : x)]);
    }
  }
  return turned;
}

}  // namespace

Bitmap decode_bitmap(std::string_view bytes, std::string_view name, bool as_stored) {
  const auto encoding = bytes.starts_with("GIF8")      ? Encoding::gif
                        : bytes.starts_with("\x89PNG") ? Encoding::png
                                                       : Encoding::jpeg;
  if (encoding == Encoding::jpeg && !bytes.starts_with("\xff\xd8"))
    fail("{}: this is not a GIF, PNG or JPEG picture; convert it to one of those", name);
  const PictureHeader header = encoding == Encoding::gif   ? gif_header(bytes)
                               : encoding == Encoding::png ? png_header(bytes)
                                                           : jpeg_header(bytes);
  require_drawable(header, name);
  std::optional<Bitmap> bitmap;
  if (header.is_whole && header.width > 0 && header.height > 0)
    bitmap = encoding == Encoding::png ? decode_png(bytes)
                                       : decode_gif_or_jpeg(std::string(bytes), encoding, header);
  if (!bitmap) fail("{}: the picture is damaged or cut off; save it again", name);
  return as_stored || header.orientation == 1 ? std::move(*bitmap)
                                              : upright(*bitmap, header.orientation);
}

}  // namespace ladders
