#include "ladders/native/raster/render.hpp"

#include <cairo-pdf.h>

#include <cmath>
#include <mutex>
#include <numbers>
#include <sstream>

#include "ladders/native/raster/encode.hpp"
#include "ladders/native/raster/typesetter.hpp"

namespace ladders {
namespace {

using Surface = Owned<cairo_surface_t, cairo_surface_destroy>;

/// A surface whose pixels are the bitmap's.
Surface surface_over(const Bitmap& bitmap) {
  // Cairo wants writable pixels even for a surface that it only reads.
  auto* const bytes =
      reinterpret_cast<unsigned char*>(const_cast<std::uint32_t*>(bitmap.pixels.data()));
  return Surface(cairo_image_surface_create_for_data(bytes, CAIRO_FORMAT_RGB24, bitmap.width,
                                                     bitmap.height, 4 * bitmap.width));
}

void require_drawn(cairo_status_t status) {
  if (status == CAIRO_STATUS_NO_MEMORY) throw std::bad_alloc();
  if (status != CAIRO_STATUS_SUCCESS)
    throw std::runtime_error(std::string("drawing failed: ") + cairo_status_to_string(status));
}

class Painter {
 public:
  Painter(cairo_surface_t* surface, double scale, Typesetter& typesetter)
      : owner_(cairo_create(surface)), cairo_(owner_.get()), typesetter_(typesetter) {
    cairo_scale(cairo_, scale, scale);
    cairo_set_line_join(cairo_, CAIRO_LINE_JOIN_ROUND);
  }

  void paint(const Picture& picture) {
    use(colors::white);
    cairo_paint(cairo_);
    for (const Drawable& shape : picture.shapes) {
      cairo_save(cairo_);
      std::visit(*this, shape);
      cairo_restore(cairo_);
    }
    require_drawn(cairo_status(cairo_));
  }

  void operator()(const Rectangle& shape) {
    cairo_set_antialias(cairo_, CAIRO_ANTIALIAS_NONE);
    cairo_rectangle(cairo_, shape.box.x, shape.box.y, shape.box.width, shape.box.height);
    finish(shape.paint);
  }
  void operator()(const Path& shape) {
    for (const Point point : shape.points) cairo_line_to(cairo_, point.x, point.y);
    if (shape.paint.fill) cairo_close_path(cairo_);
    finish(shape.paint);
  }
  void operator()(const Circle& shape) {
    cairo_arc(cairo_, shape.centre.x, shape.centre.y, shape.radius, 0, 2 * std::numbers::pi);
    finish(shape.paint);
  }
  void operator()(const Label& label) {
    typesetter_.set_line(label.text, label.is_bold);
    const double width = typesetter_.width() * label.size;
    cairo_translate(cairo_, label.place.x, label.place.y);
    if (label.is_turned) cairo_rotate(cairo_, -std::numbers::pi / 2);
    if (label.room > 0 && width > label.room) cairo_scale(cairo_, label.room / width, 1);
    cairo_translate(cairo_, -width * static_cast<int>(label.anchor) / 2,
                    Picture::baseline * label.size);
    if (label.halo) {
      typesetter_.trace(cairo_, label.size);
      finish(stroked(*label.halo, label.size / 3));
    }
    use(label.color);
    typesetter_.show(cairo_, label.size);
    cairo_new_path(cairo_);
  }
  void operator()(const Photo& photo) {
    cairo_rectangle(cairo_, photo.box.x, photo.box.y, photo.box.width, photo.box.height);
    cairo_translate(cairo_, photo.box.x, photo.box.y);
    cairo_scale(cairo_, photo.box.width / photo.bitmap->width,
                photo.box.height / photo.bitmap->height);
    cairo_set_source_surface(cairo_, surface_over(*photo.bitmap).get(), 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cairo_), CAIRO_EXTEND_PAD);
    cairo_fill(cairo_);
  }

 private:
  void use(Color color) {
    const auto channel = [&](int shift) { return (color.rgb >> shift & 0xff) / 255.0; };
    cairo_set_source_rgba(cairo_, channel(16), channel(8), channel(0), color.opacity);
  }

  void finish(const Paint& paint) {
    if (paint.fill) {
      use(*paint.fill);
      cairo_fill_preserve(cairo_);
    }
    if (paint.stroke) {
      use(*paint.stroke);
      cairo_set_line_width(cairo_, paint.width);
      cairo_set_line_cap(cairo_, paint.dash > 0 ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
      cairo_set_dash(cairo_, &paint.dash, paint.dash > 0 ? 1 : 0, 0);
      cairo_stroke_preserve(cairo_);
    }
    cairo_new_path(cairo_);
  }

  Owned<cairo_t, cairo_destroy> owner_;
  cairo_t* cairo_;
  Typesetter& typesetter_;
};

Bitmap rasterize_with(Typesetter& typesetter, const Picture& picture, double scale) {
  Bitmap bitmap{static_cast<int>(std::ceil(picture.width) * scale),
                static_cast<int>(std::ceil(picture.height) * scale)};
  bitmap.pixels.resize(static_cast<std::size_t>(bitmap.width) * bitmap.height);
  Painter(surface_over(bitmap).get(), scale, typesetter).paint(picture);
  for (auto& pixel : bitmap.pixels) pixel &= 0xffffff;
  return bitmap;
}

}  // namespace

void write_pdf(std::ostream& out, const Picture& picture) {
  constexpr double points_per_unit = 72 / Picture::units_per_inch;
  // A stream keeps its failures to itself, so no exception passes through Cairo.
  const auto append = [](void* stream, const unsigned char* data, unsigned int size) {
    return static_cast<std::ostream*>(stream)->write(reinterpret_cast<const char*>(data), size)
               ? CAIRO_STATUS_SUCCESS
               : CAIRO_STATUS_WRITE_ERROR;
  };
  Typesetter typesetter;
  const Surface surface(cairo_pdf_surface_create_for_stream(
      append, &out, picture.width * points_per_unit, picture.height * points_per_unit));
  // Without a date, one picture is always the same file.
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "");
  for (const Picture* page = &picture; page != nullptr; page = page->second_page.get()) {
    Painter(surface.get(), points_per_unit, typesetter).paint(*page);
    cairo_surface_show_page(surface.get());
  }
  // Most of the file is only written now.
  cairo_surface_finish(surface.get());
  require_drawn(out ? cairo_surface_status(surface.get()) : CAIRO_STATUS_WRITE_ERROR);
}

Bitmap rasterize(const Picture& picture, double scale) {
  Typesetter typesetter;
  return rasterize_with(typesetter, picture, scale);
}

bool fonts_can_show(std::string_view text) {
  Typesetter typesetter;
  typesetter.set_line(text, false);
  return typesetter.has_every_letter();
}

std::string raster_file(const Picture& picture, PictureFormat format) {
  if (format == PictureFormat::pdf) {
    std::ostringstream bytes;
    write_pdf(bytes, picture);
    return std::move(bytes).str();
  }
  if (format == PictureFormat::png) return png_bytes(rasterize(picture, png_scale));
  Work work;
  return animation_file(
      1, [&](std::size_t) { return picture; }, work);
}

std::string animation_file(std::size_t frames,
                           const std::function<Picture(std::size_t)>& draw_frame, Work& work) {
  constexpr int frame_centiseconds = 25;
  constexpr int last_frame_centiseconds = 200;
  std::vector<std::string> pieces(frames);
  // Pango starts threads for each typesetter's first text, and aborts if there is no room for them.
  // So there is one, which the workers take turns at, and it has met its text before they start.
  Typesetter typesetter;
  std::mutex typesetter_mutex;
  const auto make_piece = [&](std::size_t frame) {
    work.progress("Drawing frames", static_cast<double>(frame) / static_cast<double>(frames));
    const Picture picture = draw_frame(frame);
    std::unique_lock turn(typesetter_mutex);
    const Bitmap bitmap = rasterize_with(typesetter, picture, 1);
    turn.unlock();
    const bool is_last = frame + 1 == frames;
    pieces[frame] = gif_frame(bitmap, is_last ? last_frame_centiseconds : frame_centiseconds,
                              frame == 0, is_last);
  };
  make_piece(0);
  work.for_blocks(frames - 1,
                  [&](std::size_t block, std::size_t /*worker*/) { make_piece(block + 1); });
  std::string bytes;
  for (const std::string& piece : pieces) bytes += piece;
  return bytes;
}

}  // namespace ladders
