#include "ladders/presentation/pictures/raster/native_images.hpp"

#include <stdexcept>

namespace ladders {

GdImage owned(gdImagePtr image) {
  if (image == nullptr) throw std::bad_alloc();
  return {image, gdImageDestroy};
}

Bitmap bitmap_of(const GdImage& image) {
  Bitmap bitmap{image->sx, image->sy};
  for (int y = 0; y < bitmap.height; ++y)
    bitmap.pixels.insert(bitmap.pixels.end(), image->tpixels[y], image->tpixels[y] + bitmap.width);
  return bitmap;
}

Surface surface_over(const Bitmap& bitmap) {
  // Cairo wants writable pixels even for a surface that it only reads.
  auto* const bytes =
      reinterpret_cast<unsigned char*>(const_cast<std::uint32_t*>(bitmap.pixels.data()));
  return {cairo_image_surface_create_for_data(bytes, CAIRO_FORMAT_RGB24, bitmap.width,
                                              bitmap.height, 4 * bitmap.width),
          cairo_surface_destroy};
}

void require_drawn(cairo_status_t status) {
  if (status == CAIRO_STATUS_NO_MEMORY) throw std::bad_alloc();
  if (status != CAIRO_STATUS_SUCCESS)
    throw std::runtime_error(std::string("drawing failed: ") + cairo_status_to_string(status));
}

}  // namespace ladders
