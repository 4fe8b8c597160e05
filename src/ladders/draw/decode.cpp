#include <algorithm>
#include <mutex>

#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"
#include "ladders/draw/bitmap.hpp"
#include "ladders/draw/native_images.hpp"

namespace ladders {
namespace {

enum class Encoding { gif, png, jpeg };

struct PixelSize {
  std::size_t width = 0;
  std::size_t height = 0;
};

/// The size that the header claims. A decoder would allocate it before it could be asked.
PixelSize claimed_size(std::string_view bytes, Encoding encoding) {
  const auto byte = [&](std::size_t at) {
    return at < bytes.size() ? std::size_t{static_cast<unsigned char>(bytes[at])} : 0;
  };
  const auto big_endian = [&](std::size_t at) { return byte(at) << 8 | byte(at + 1); };
  if (encoding == Encoding::gif) return {byte(6) | byte(7) << 8, byte(8) | byte(9) << 8};
  if (encoding == Encoding::png)
    return {big_endian(16) << 16 | big_endian(18), big_endian(20) << 16 | big_endian(22)};
  for (std::size_t at = 2; byte(at) == 0xff;
       at += byte(at + 1) == 0xff ? 1 : 2 + big_endian(at + 2)) {
    const auto marker = byte(at + 1);
    const bool begins_frame =
        (marker & 0xf0) == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
    if (begins_frame) return {big_endian(at + 7), big_endian(at + 5)};
  }
  return {};
}

void require_drawable(PixelSize size, std::string_view name) {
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

/// Null if the decoder complains. It fills in what a JPEG lacks, and says so only through a hook
/// that all threads share, so they take turns.
template <class Decode>
GdImage decoded_without_complaint(const Decode& decode) {
  static std::mutex hook_mutex;
  static thread_local bool has_complained;
  const std::lock_guard lock(hook_mutex);
  has_complained = false;
  gdSetErrorMethod(
      [](int /*priority*/, const char* /*format*/, va_list /*values*/) { has_complained = true; });
  GdImage image(decode(), gdImageDestroy);
  gdClearErrorMethod();
  if (has_complained) image.reset();
  return image;
}

/// The decoder fills in what a GIF lacks without a word.
bool has_gif_trailer(std::string_view bytes) {
  using namespace std::string_view_literals;
  return bytes.substr(0, bytes.find_last_not_of("\0\r\n"sv) + 1).ends_with("\0;"sv);
}

std::optional<Bitmap> decode_gif_or_jpeg(std::string bytes, Encoding encoding) {
  if (encoding == Encoding::gif && !has_gif_trailer(bytes)) return std::nullopt;
  const int size = static_cast<int>(bytes.size());
  const GdImage image = decoded_without_complaint([&] {
    return encoding == Encoding::gif
               ? gdImageCreateFromGifPtr(size, bytes.data())
               : gdImageCreateFromJpegPtrEx(size, bytes.data(), /*ignore_warning=*/0);
  });
  if (!image) return std::nullopt;
  const GdImage flat = owned(gdImageCreateTrueColor(image->sx, image->sy));
  gdImageFilledRectangle(flat.get(), 0, 0, image->sx, image->sy,
                         static_cast<int>(colors::white.rgb));
  gdImageCopy(flat.get(), image.get(), 0, 0, 0, 0, image->sx, image->sy);
  return bitmap_of(flat);
}

}  // namespace

Bitmap decode_bitmap(std::string_view bytes, std::string_view name) {
  const auto encoding = bytes.starts_with("GIF8")      ? Encoding::gif
                        : bytes.starts_with("\x89PNG") ? Encoding::png
                                                       : Encoding::jpeg;
  if (encoding == Encoding::jpeg && !bytes.starts_with("\xff\xd8"))
    fail("{}: this is not a GIF, PNG or JPEG picture; convert it to one of those", name);
  const PixelSize size = claimed_size(bytes, encoding);
  require_drawable(size, name);
  std::optional<Bitmap> bitmap;
  if (size.width > 0 && size.height > 0)
    bitmap = encoding == Encoding::png ? decode_png(bytes)
                                       : decode_gif_or_jpeg(std::string(bytes), encoding);
  if (!bitmap) fail("{}: the picture is damaged or cut off; save it again", name);
  return std::move(*bitmap);
}

}  // namespace ladders
