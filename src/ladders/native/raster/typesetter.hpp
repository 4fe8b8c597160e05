#pragma once

#include <pango/pangocairo.h>

#include <string_view>

#include "ladders/native/raster/owned.hpp"

namespace ladders {

/// Shapes a line of text in any script with Pango, and draws it with Cairo. It is in the picture's
/// font, and in other installed fonts where that lacks a letter. For one thread at a time.
///
/// Lengths are in ems, and a line begins at the origin, on its baseline.
class Typesetter {
 public:
  Typesetter();

  /// Makes this the line that the other functions are about.
  void set_line(std::string_view text, bool is_bold);
  double width() const;
  /// If not, those that no font has are drawn as boxes.
  bool has_every_letter() const;
  /// Fills the letters, at `size` units to the em.
  void show(cairo_t* cairo, double size) const { draw(cairo, size, pango_cairo_show_layout_line); }
  /// Adds their outlines to the path.
  void trace(cairo_t* cairo, double size) const { draw(cairo, size, pango_cairo_layout_line_path); }

 private:
  static void release(PangoFontMap* fonts);
  void draw(cairo_t* cairo, double size, void (*draw_line)(cairo_t*, PangoLayoutLine*)) const;

  /// Not Pango's shared map, whose thread a forked child would wait for in vain.
  Owned<PangoFontMap, release> fonts_;
  Owned<PangoContext, g_object_unref> context_;
  Owned<PangoLayout, g_object_unref> layout_;
};

}  // namespace ladders
