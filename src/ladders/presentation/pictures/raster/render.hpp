#pragma once

#include <functional>
#include <iosfwd>

#include "ladders/base/work/work.hpp"
#include "ladders/plot.hpp"
#include "ladders/presentation/pictures/picture.hpp"

namespace ladders {

/// Pixels for each unit of a picture in a PNG file.
inline constexpr double png_scale = 2;

Bitmap rasterize(const Picture& picture, double scale);
/// Throws unless the whole file was written.
void write_pdf(std::ostream& out, const Picture& picture);
/// Whether some installed font has each of its letters.
bool fonts_can_show(std::string_view text);
/// The bytes of a file. A GIF has the one frame.
std::string picture_file(const Picture& picture, PictureFormat format);
/// The bytes of a GIF that loops. The frames are all of one size, and there is at least one.
std::string animation_file(std::size_t frames,
                           const std::function<Picture(std::size_t)>& draw_frame, Work& work);

}  // namespace ladders
