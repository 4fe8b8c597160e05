#include "ladders/presentation/pictures/raster/picture_headers.hpp"

#include <libexif/exif-data.h>

#include <algorithm>
#include <memory>
#include <string>

namespace ladders {
namespace {

/// Reads 0 past the end.
struct FileBytes {
  std::string_view bytes;

  std::size_t at(std::size_t place) const {
    return place < bytes.size() ? std::size_t{static_cast<unsigned char>(bytes[place])} : 0;
  }
  std::size_t big_endian(std::size_t place) const { return at(place) << 8 | at(place + 1); }
  std::size_t long_big_endian(std::size_t place) const {
    return big_endian(place) << 16 | big_endian(place + 2);
  }
  std::size_t little_endian(std::size_t place) const { return at(place + 1) << 8 | at(place); }
};

/// The bytes of the palette that follows a GIF's descriptor with these flags.
std::size_t palette_size(std::size_t flags) {
  return (flags & 0x80) != 0 ? std::size_t{6} << (flags & 7) : 0;
}

/// Past a GIF's run of blocks, each of which begins with its length.
std::size_t after_blocks(const FileBytes& file, std::size_t place) {
  while (file.at(place) != 0) place += 1 + file.at(place);
  return place + 1;
}

int exif_orientation(std::string_view segment) {
  const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
      exif_data_new_from_data(reinterpret_cast<const unsigned char*>(segment.data()),
                              segment.size()),
      exif_data_unref);
  const ExifEntry* const entry =
      exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) return 1;
  const int orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
  return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

}  // namespace

PictureHeader png_header(std::string_view bytes) {
  const FileBytes file{bytes};
  // Its decoder does notice a file that is cut.
  PictureHeader header{file.long_big_endian(16), file.long_big_endian(20), true};
  // A chunk is its length, its type, its data and a checksum.
  for (std::size_t place = 8; place + 12 <= bytes.size();
       place += 12 + file.long_big_endian(place)) {
    if (bytes.substr(place + 4, 4) != "eXIf") continue;
    // libexif wants the words with which a JPEG's segment begins.
    header.orientation = exif_orientation(
        std::string("Exif\0\0", 6).append(bytes.substr(place + 8, file.long_big_endian(place))));
  }
  return header;
}

PictureHeader gif_header(std::string_view bytes) {
  const FileBytes file{bytes};
  PictureHeader header{file.little_endian(6), file.little_endian(8)};
  std::size_t palette = 13;
  std::size_t place = palette + palette_size(file.at(10));
  bool has_clear_color = false;
  for (; file.at(place) == '!'; place = after_blocks(file, place + 2)) {
    if (file.at(place + 1) == 0xf9) has_clear_color = (file.at(place + 3) & 1) != 0;
  }
  if (file.at(place) != ',') return header;
  header.left = static_cast<int>(file.little_endian(place + 1));
  header.top = static_cast<int>(file.little_endian(place + 3));
  const std::size_t own_palette = palette_size(file.at(place + 9));
  if (own_palette > 0) palette = place + 10;
  if (!has_clear_color)
    header.surround =
        static_cast<std::uint32_t>(file.big_endian(palette) << 8 | file.at(palette + 2));
  header.is_whole = after_blocks(file, place + 11 + own_palette) <= bytes.size();
  return header;
}

PictureHeader jpeg_header(std::string_view bytes) {
  const FileBytes file{bytes};
  PictureHeader header;
  // Any bytes between segments are padding.
  for (auto place = bytes.find('\xff', 2); place != std::string_view::npos;
       place = bytes.find('\xff', place)) {
    const std::size_t marker = file.at(place + 1);
    if (marker == 0xff || marker < 0xc0) {
      ++place;
      continue;
    }
    const std::size_t length = file.big_endian(place + 2);
    if (marker == 0xda) {
      header.is_whole = bytes.find("\xff\xd9", place) != std::string_view::npos;
      break;
    }
    if ((marker & 0xf0) == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc &&
        header.width == 0) {
      header.height = file.big_endian(place + 5);
      header.width = file.big_endian(place + 7);
    }
    const std::string_view body = bytes.substr(std::min(place + 4, bytes.size()), length - 2);
    if (marker == 0xe1 && body.starts_with("Exif")) header.orientation = exif_orientation(body);
    place += 2 + length;
  }
  return header;
}

}  // namespace ladders
