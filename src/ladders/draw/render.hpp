#pragma once

#include <functional>

#include "ladders/base/work.hpp"
#include "ladders/draw/picture.hpp"
#include "ladders/options.hpp"

namespace ladders {

/// Pixels for each unit of a picture in a PNG file.
inline constexpr double png_scale = 2;

Bitmap rasterize(const Picture& picture, double scale);
/// The bytes of a file. A GIF has the one frame.
std::string picture_file(const Picture& picture, PictureFormat format);
/// The bytes of a GIF that loops. The frames are all of one size, and are drawn on all threads.
std::string animation_file(std::size_t frames,
                           const std::function<Picture(std::size_t)>& draw_frame, Work& work);

}  // namespace ladders
