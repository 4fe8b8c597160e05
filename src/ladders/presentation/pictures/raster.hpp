#pragma once

// What needs pixels or fonts. `native/raster` defines it, and the core refuses all of it.

#include <functional>

#include "ladders/base/work/work.hpp"
#include "ladders/plot.hpp"
#include "ladders/presentation/pictures/picture.hpp"

namespace ladders {

/// The bytes of a PNG, a PDF, or a GIF of one frame.
std::string raster_file(const Picture& picture, PictureFormat format);
/// The bytes of a GIF that loops. The frames are all of one size, and there is at least one.
std::string animation_file(std::size_t frames,
                           const std::function<Picture(std::size_t)>& draw_frame, Work& work);
/// Whether some installed font has each of its letters.
bool fonts_can_show(std::string_view text);

/// Decodes a GIF, PNG or JPEG onto white. Throws `InputError` if it is damaged or too large.
/// It is turned as its Exif orientation says, unless it is wanted `as_stored`.
Bitmap decode_bitmap(std::string_view bytes, std::string_view name, bool as_stored = false);
/// A `data:` address that holds the photo, for an SVG.
std::string data_address(const Photo& photo);

}  // namespace ladders
