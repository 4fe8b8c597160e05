#include "ladders/presentation/pictures/raster.hpp"

#include "ladders/base/words/message.hpp"

namespace ladders {
namespace {

[[noreturn]] void refuse_raster_file() {
  fail("`format`: PNG, PDF and GIF need Cairo and Pango, which this build lacks; write SVG");
}

[[noreturn]] void refuse_photo() {
  fail("a photo needs gdk-pixbuf and libgd, which this build lacks; draw the board without it");
}

}  // namespace

std::string raster_file(const Picture&, PictureFormat) { refuse_raster_file(); }
std::string animation_file(std::size_t, const std::function<Picture(std::size_t)>&, Work&) {
  refuse_raster_file();
}
bool fonts_can_show(std::string_view) { refuse_raster_file(); }
Bitmap decode_bitmap(std::string_view, std::string_view, bool) { refuse_photo(); }
std::string data_address(const Photo&) { refuse_photo(); }

}  // namespace ladders
