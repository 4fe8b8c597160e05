#pragma once

#include "ladders/presentation/pictures/picture.hpp"

namespace ladders {

/// Decodes a GIF, PNG or JPEG onto white. Throws `InputError` if it is damaged or too large.
/// A JPEG is turned as its rotation tag says, unless it is wanted `as_stored`.
Bitmap decode_bitmap(std::string_view bytes, std::string_view name, bool as_stored = false);

/// The same picture with at most this many pixels on its longer side.
Bitmap shrunk(const Bitmap& bitmap, double longest_side);

std::string png_bytes(const Bitmap& bitmap);
std::string jpeg_bytes(const Bitmap& bitmap);
/// One frame of a looping GIF, with the file's beginning or end if it is the first or the last.
std::string gif_frame(const Bitmap& bitmap, int centiseconds, bool is_first, bool is_last);

}  // namespace ladders
