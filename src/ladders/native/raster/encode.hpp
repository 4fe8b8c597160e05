#pragma once

#include "ladders/presentation/pictures/picture.hpp"

namespace ladders {

std::string png_bytes(const Bitmap& bitmap);
std::string jpeg_bytes(const Bitmap& bitmap);
/// One frame of a looping GIF, with the file's beginning or end if it is the first or the last.
std::string gif_frame(const Bitmap& bitmap, int centiseconds, bool is_first, bool is_last);

}  // namespace ladders
