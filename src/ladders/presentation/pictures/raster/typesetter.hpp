#pragma once

#include <cairo.h>

#include <memory>
#include <string_view>

namespace ladders {

/// Shapes a line of text in any script with Pango, and draws it with Cairo. It is in the picture's
/// font, and in other installed fonts where that lacks a letter. For one thread at a time.
///
/// Lengths are in ems, and a line begins at the origin, on its baseline.
class Typesetter {
 public:
  /// Throws `std::runtime_error` if Pango is not installed.
  Typesetter();
  Typesetter(const Typesetter&) = delete;
  Typesetter& operator=(const Typesetter&) = delete;
  ~Typesetter();

  /// Makes this the line that the other functions are about.
  void set_line(std::string_view text, bool is_bold);
  double width() const;
  /// If not, those that no font has are drawn as boxes.
  bool has_every_letter() const;
  /// Fills the letters, at `size` units to the em.
  void show(cairo_t* cairo, double size) const;
  /// Adds their outlines to the path.
  void trace(cairo_t* cairo, double size) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace ladders
