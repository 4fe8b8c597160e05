#pragma once

// Bitmaps as libgd and Cairo hold them.

#include <cairo.h>
#include <gd.h>

#include <memory>

#include "ladders/presentation/pictures/picture.hpp"

namespace ladders {

using GdImage = std::unique_ptr<gdImage, decltype(&gdImageDestroy)>;
using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;
using CairoContext = std::unique_ptr<cairo_t, decltype(&cairo_destroy)>;

/// Takes what libgd has allocated. Throws `std::bad_alloc` if it could not.
GdImage owned(gdImagePtr image);
/// From an image in true colour.
Bitmap bitmap_of(const GdImage& image);

/// A surface whose pixels are the bitmap's.
Surface surface_over(const Bitmap& bitmap);
/// A white bitmap, after `paint` has drawn on its surface.
template <class Draw>
Bitmap painted_bitmap(int width, int height, const Draw& paint) {
  Bitmap bitmap{width, height};
  bitmap.pixels.assign(static_cast<std::size_t>(width) * height, colors::white.rgb);
  paint(surface_over(bitmap).get());
  for (auto& pixel : bitmap.pixels) pixel &= 0xffffff;
  return bitmap;
}
/// Throws unless Cairo succeeded.
void require_drawn(cairo_status_t status);

}  // namespace ladders
