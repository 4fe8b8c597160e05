#include "ladders/presentation/pictures/raster/typesetter.hpp"

#include "ladders/base/words/words.hpp"
#include "ladders/presentation/pictures/picture.hpp"
#include "ladders/presentation/pictures/raster/pango_library.hpp"

namespace ladders {
namespace {

/// All text is shaped at one size and then scaled, as Pango searches the fonts anew for each size.
constexpr int shaping_size = 64;

/// Pango aborts if it cannot allocate or start a thread, so this throws `std::bad_alloc` first.
void require_room_for_pango() {
  constexpr std::size_t libraries_fonts_and_stacks = 72 << 20;
  ::operator delete(::operator new(libraries_fonts_and_stacks));
}

}  // namespace

struct Typesetter::Parts {
  /// Not Pango's shared map, whose thread a forked child would wait for in vain.
  std::unique_ptr<PangoFontMap, ReleaseFontMap> fonts{LADDERS_LOADED(pango_cairo_font_map_new)()};
  Reference<PangoContext> context{LADDERS_LOADED(pango_font_map_create_context)(fonts.get())};
  Reference<PangoLayout> layout{LADDERS_LOADED(pango_layout_new)(context.get())};

  void draw(cairo_t* cairo, double size, void (*draw_line)(cairo_t*, PangoLayoutLine*)) const {
    cairo_save(cairo);
    cairo_scale(cairo, size / shaping_size, size / shaping_size);
    cairo_move_to(cairo, 0, 0);
    const auto line_of = LADDERS_LOADED(pango_layout_get_line_readonly);
    naming_new_threads([&] { draw_line(cairo, line_of(layout.get(), 0)); });
    cairo_restore(cairo);
  }
};

Typesetter::Typesetter() {
  require_room_for_pango();
  parts_ = std::make_unique<Parts>();
  PangoContext* const context = parts_->context.get();
  PangoLayout* const layout = parts_->layout.get();
  // Widths that are not rounded to pixels scale with the text.
  const std::unique_ptr<cairo_font_options_t, decltype(&cairo_font_options_destroy)> options(
      cairo_font_options_create(), cairo_font_options_destroy);
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  LADDERS_LOADED(pango_cairo_context_set_font_options)(context, options.get());
  LADDERS_LOADED(pango_context_set_round_glyph_positions)(context, FALSE);
  // As in SVG, a label is one line that runs from the left, even if it begins with a Hebrew name.
  LADDERS_LOADED(pango_context_set_base_dir)(context, PANGO_DIRECTION_LTR);
  LADDERS_LOADED(pango_layout_set_auto_dir)(layout, FALSE);
  LADDERS_LOADED(pango_layout_set_single_paragraph_mode)(layout, TRUE);
}

Typesetter::~Typesetter() = default;

void Typesetter::set_line(std::string_view text, bool is_bold) {
  const std::string line = printable(text);
  const std::string name =
      fmt::format("{}, {} {}px", Picture::font, is_bold ? "Bold" : "Normal", shaping_size);
  PangoFontDescription* const font =
      LADDERS_LOADED(pango_font_description_from_string)(name.c_str());
  LADDERS_LOADED(pango_layout_set_font_description)(parts_->layout.get(), font);
  LADDERS_LOADED(pango_font_description_free)(font);
  LADDERS_LOADED(pango_layout_set_text)(parts_->layout.get(), line.c_str(), -1);
}

double Typesetter::width() const {
  int width = 0;
  const auto measure = LADDERS_LOADED(pango_layout_get_size);
  naming_new_threads([&] { measure(parts_->layout.get(), &width, nullptr); });
  return static_cast<double>(width) / PANGO_SCALE / shaping_size;
}

bool Typesetter::has_every_letter() const {
  int missing = 0;
  const auto count = LADDERS_LOADED(pango_layout_get_unknown_glyphs_count);
  naming_new_threads([&] { missing = count(parts_->layout.get()); });
  return missing == 0;
}

void Typesetter::show(cairo_t* cairo, double size) const {
  parts_->draw(cairo, size, LADDERS_LOADED(pango_cairo_show_layout_line));
}

void Typesetter::trace(cairo_t* cairo, double size) const {
  parts_->draw(cairo, size, LADDERS_LOADED(pango_cairo_layout_line_path));
}

}  // namespace ladders
