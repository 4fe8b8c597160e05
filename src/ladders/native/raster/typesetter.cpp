#include "ladders/native/raster/typesetter.hpp"

#include <future>

#include "ladders/base/words/words.hpp"
#include "ladders/presentation/pictures/picture.hpp"

namespace ladders {
namespace {

/// All text is shaped at one size and then scaled, as Pango searches the fonts anew for each size.
constexpr int shaping_size = 64;

/// Pango aborts if it cannot allocate or start a thread, so this throws `std::bad_alloc` first.
PangoFontMap* new_font_map() {
  constexpr std::size_t fonts_and_stacks = 72 << 20;
  ::operator delete(::operator new(fonts_and_stacks));
  return pango_cairo_font_map_new();
}

}  // namespace

Typesetter::Typesetter()
    : fonts_(new_font_map()),
      context_(pango_font_map_create_context(fonts_.get())),
      layout_(pango_layout_new(context_.get())) {
  // Widths that are not rounded to pixels scale with the text.
  const Owned<cairo_font_options_t, cairo_font_options_destroy> options(
      cairo_font_options_create());
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options(context_.get(), options.get());
  pango_context_set_round_glyph_positions(context_.get(), FALSE);
  // As in SVG, a label is one line that runs from the left, even if it begins with a Hebrew name.
  pango_context_set_base_dir(context_.get(), PANGO_DIRECTION_LTR);
  pango_layout_set_auto_dir(layout_.get(), FALSE);
  pango_layout_set_single_paragraph_mode(layout_.get(), TRUE);
  set_line("0", false);
  if (!has_every_letter())
    fail(
        "`format`: no font is installed for a PNG, a PDF or a GIF; install one, such as "
        "fonts-dejavu-core, or write SVG");
}

/// Pango searches the fonts on threads that cannot be joined. The program may fork once a call
/// returns, and a lock that one of them held would stay locked in the child. So this waits for
/// them to let go of the font map.
void Typesetter::release(PangoFontMap* fonts) {
  auto* const gone = new std::promise<void>;
  const std::future<void> is_gone = gone->get_future();
  // An object's data are destroyed last, and a promise that is destroyed ends the wait.
  g_object_set_data_full(G_OBJECT(fonts), "ladders-gone", gone,
                         [](void* promise) { delete static_cast<std::promise<void>*>(promise); });
  g_object_unref(fonts);
  is_gone.wait_for(std::chrono::seconds(5));
}

void Typesetter::set_line(std::string_view text, bool is_bold) {
  const std::string name =
      fmt::format("{}, {} {}px", Picture::font, is_bold ? "Bold" : "Normal", shaping_size);
  const Owned<PangoFontDescription, pango_font_description_free> font(
      pango_font_description_from_string(name.c_str()));
  pango_layout_set_font_description(layout_.get(), font.get());
  pango_layout_set_text(layout_.get(), printable(text).c_str(), -1);
}

double Typesetter::width() const {
  int width = 0;
  pango_layout_get_size(layout_.get(), &width, nullptr);
  return static_cast<double>(width) / PANGO_SCALE / shaping_size;
}

bool Typesetter::has_every_letter() const {
  return pango_layout_get_unknown_glyphs_count(layout_.get()) == 0;
}

void Typesetter::draw(cairo_t* cairo, double size,
                      void (*draw_line)(cairo_t*, PangoLayoutLine*)) const {
  cairo_save(cairo);
  cairo_scale(cairo, size / shaping_size, size / shaping_size);
  cairo_move_to(cairo, 0, 0);
  draw_line(cairo, pango_layout_get_line_readonly(layout_.get(), 0));
  cairo_restore(cairo);
}

}  // namespace ladders
