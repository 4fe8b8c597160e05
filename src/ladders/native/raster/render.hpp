#pragma once

#include <iosfwd>

#include "ladders/presentation/pictures/raster.hpp"

namespace ladders {

/// Pixels for each unit of a picture in a PNG file.
inline constexpr double png_scale = 2;

Bitmap rasterize(const Picture& picture, double scale);
/// Throws unless the whole file was written.
void write_pdf(std::ostream& out, const Picture& picture);

}  // namespace ladders
