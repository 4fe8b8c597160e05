#include <gdk-pixbuf/gdk-pixbuf.h>
#include <libexif/exif-data.h>

#include <algorithm>
#include <cstdio>

// This needs <cstdio> first.
#include <jpeglib.h>
// And this needs the version that jpeglib.h gives.
#include <jerror.h>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/native/raster/owned.hpp"
#include "ladders/presentation/pictures/raster.hpp"

namespace ladders {
namespace {

using Pixbuf = Owned<GdkPixbuf, g_object_unref>;

/// As a file claims it.
struct PixelSize {
  int width = 0;
  int height = 0;

  double pixels() const { return static_cast<double>(width) * height; }
  bool is_drawable() const {
    return pixels() <= limits::picture_pixels && std::max(width, height) <= limits::picture_side;
  }
};

/// Called before the loader allocates, which a size of zero stops.
void check_size(GdkPixbufLoader* loader, int width, int height, PixelSize* size) {
  *size = {width, height};
  if (!size->is_drawable()) gdk_pixbuf_loader_set_size(loader, 0, 0);
}

/// Null if the loader finds the file damaged.
Pixbuf loaded(std::string_view bytes, const std::string& type, std::string_view name) {
  const Owned<GdkPixbufLoader, g_object_unref> loader(
      gdk_pixbuf_loader_new_with_type(type.c_str(), nullptr));
  if (!loader)
    fail("{}: this installation lacks gdk-pixbuf's loader for {}; convert the picture to a PNG",
         name, type);
  PixelSize size;
  g_signal_connect(loader.get(), "size-prepared", G_CALLBACK(check_size), &size);
  g_autoptr(GError) error = nullptr;
  const auto* const data = reinterpret_cast<const guchar*>(bytes.data());
  const bool is_loaded = gdk_pixbuf_loader_write(loader.get(), data, bytes.size(), &error) &&
                         gdk_pixbuf_loader_close(loader.get(), &error);
  if (!size.is_drawable())
    fail(
        "{}: the picture is {} by {} pixels, and the limit is {} in all and {} a side; scale it "
        "down",
        name, size.width, size.height, grouped(limits::picture_pixels),
        grouped(limits::picture_side));
  GdkPixbuf* const pixbuf = is_loaded ? gdk_pixbuf_loader_get_pixbuf(loader.get()) : nullptr;
  return Pixbuf(pixbuf != nullptr ? g_object_ref(pixbuf) : nullptr);
}

/// Whether libjpeg finds no more to warn of than padding, or a version that it does not know.
bool is_sound_jpeg(std::string_view bytes) try {
  jpeg_error_mgr errors;
  jpeg_decompress_struct jpeg{.err = jpeg_std_error(&errors)};
  errors.error_exit = [](j_common_ptr) { throw std::invalid_argument("damaged"); };
  errors.emit_message = [](j_common_ptr reader, int level) {
    const int code = reader->err->msg_code;
    if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR)
      reader->err->error_exit(reader);
  };
  const Owned<jpeg_decompress_struct, jpeg_destroy_decompress> reader(&jpeg);
  jpeg_create_decompress(&jpeg);
  jpeg_mem_src(&jpeg, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
  jpeg_read_header(&jpeg, TRUE);
  jpeg_read_coefficients(&jpeg);
  return true;
} catch (const std::invalid_argument&) {
  return false;
}

/// The loader finds a JPEG's orientation, but not that in a PNG's chunk of Exif data.
void tag_orientation_of_png(GdkPixbuf* pixbuf, std::string_view bytes) {
  const auto chunk = bytes.find("eXIf");
  if (chunk == std::string_view::npos) return;
  // libexif wants the words with which a JPEG's segment begins, and reads no more than that holds.
  const auto segment = std::string("Exif\0\0", 6).append(bytes.substr(chunk + 4, 0xffff));
  const Owned<ExifData, exif_data_unref> exif(exif_data_new_from_data(
      reinterpret_cast<const unsigned char*>(segment.data()), segment.size()));
  const ExifEntry* const entry =
      exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) return;
  const int orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
  gdk_pixbuf_set_option(pixbuf, "orientation", std::to_string(orientation).c_str());
}

Bitmap on_white(const GdkPixbuf* pixbuf) {
  Bitmap bitmap{gdk_pixbuf_get_width(pixbuf), gdk_pixbuf_get_height(pixbuf)};
  bitmap.pixels.reserve(static_cast<std::size_t>(bitmap.width) * bitmap.height);
  const int channels = gdk_pixbuf_get_n_channels(pixbuf);
  for (std::ptrdiff_t row = 0; row < bitmap.height; ++row) {
    const guint8* pixel = gdk_pixbuf_read_pixels(pixbuf) + row * gdk_pixbuf_get_rowstride(pixbuf);
    for (int column = 0; column < bitmap.width; ++column, pixel += channels) {
      const int opacity = channels == 4 ? pixel[3] : 255;
      const auto shown = [&](int channel) { return 255 - (255 - pixel[channel]) * opacity / 255; };
      bitmap.pixels.push_back(shown(0) << 16 | shown(1) << 8 | shown(2));
    }
  }
  return bitmap;
}

/// The other formats that gdk-pixbuf may have loaders for are never tried.
std::string picture_type(std::string_view bytes, std::string_view name) {
  if (bytes.starts_with("GIF8")) return "gif";
  if (bytes.starts_with("\x89PNG")) return "png";
  if (bytes.starts_with("\xff\xd8")) return "jpeg";
  fail("{}: this is not a GIF, PNG or JPEG picture; convert it to one of those", name);
}

}  // namespace

Bitmap decode_bitmap(std::string_view bytes, std::string_view name, bool as_stored) {
  const std::string type = picture_type(bytes, name);
  Pixbuf pixbuf = loaded(bytes, type, name);
  // The loader makes up what a PNG or a JPEG lacks, without a word.
  const bool lacks_end = type == "png" && bytes.find("IEND") == std::string_view::npos;
  if (!pixbuf || lacks_end || (type == "jpeg" && !is_sound_jpeg(bytes)))
    fail("{}: the picture is damaged or cut off; save it again", name);
  if (type == "png") tag_orientation_of_png(pixbuf.get(), bytes);
  if (!as_stored) pixbuf.reset(gdk_pixbuf_apply_embedded_orientation(pixbuf.get()));
  if (!pixbuf) throw std::bad_alloc();
  return on_white(pixbuf.get());
}

}  // namespace ladders
