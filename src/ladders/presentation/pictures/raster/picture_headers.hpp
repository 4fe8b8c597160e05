#pragma once

// What must be known of a picture file before it is decoded, or that its decoder does not tell.

#include <cstdint>
#include <string_view>

namespace ladders {

struct PictureHeader {
  /// As the file claims. A decoder would allocate that before it could be asked.
  std::size_t width = 0;
  std::size_t height = 0;
  /// Whether the picture's data come to their end. Decoders fill in the rest of a file that is cut.
  bool is_whole = false;
  /// Of a GIF: where its first frame lies on its screen, and the colour around that.
  int left = 0;
  int top = 0;
  std::uint32_t surround = 0xffffff;
  /// Of a JPEG or a PNG: its Exif orientation, from 1 for upright to 8.
  int orientation = 1;
};

PictureHeader png_header(std::string_view bytes);
PictureHeader gif_header(std::string_view bytes);
PictureHeader jpeg_header(std::string_view bytes);

}  // namespace ladders
