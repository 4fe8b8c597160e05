#pragma once

// A picture is a list of shapes. Files and the report are all written from it.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "ladders/base/geometry.hpp"

namespace ladders {

struct Color {
  std::uint32_t rgb = 0;
  double opacity = 1;
  /// The CSS variable that replaces it in a page with a dark mode, or null.
  const char* role = nullptr;

  bool operator==(const Color&) const = default;
};

/// The accents are Okabe and Ito's, which people with any colour blindness can tell apart.
namespace colors {
inline constexpr Color ink{0x1c2430, 1, "ink"};
inline constexpr Color faint_ink{0x566170, 1, "faint"};
inline constexpr Color rule{0xdfe3e8, 1, "rule"};
inline constexpr Color blue{0x0072b2, 1, "accent"};
inline constexpr Color sky{0x56b4e9};
inline constexpr Color pale_sky{0xb9dff5, 1, "pale"};
inline constexpr Color orange{0xe69f00};
inline constexpr Color vermilion{0xd55e00, 1, "vermilion"};
inline constexpr Color green{0x009e73};
inline constexpr Color purple{0xcc79a7};
inline constexpr Color black{0x1c2430};
inline constexpr Color white{0xffffff};
}  // namespace colors

struct Paint {
  std::optional<Color> fill;
  std::optional<Color> stroke;
  double width = 1;
  /// The length of each dash and gap; 0 for a solid line.
  double dash = 0;
};

inline Paint filled(Color color) { return {.fill = color}; }
inline Paint stroked(Color color, double width = 1, double dash = 0) {
  return {.stroke = color, .width = width, .dash = dash};
}

/// Its edges are not smoothed, so that neighbours leave no seam.
struct Rectangle {
  Box box;
  Paint paint;
  std::string id;
};

/// Closed if it is filled.
struct Path {
  std::vector<Point> points;
  Paint paint;
  std::string id;
};

struct Circle {
  Point centre;
  double radius = 0;
  Paint paint;
};

enum class Anchor { start, middle, end };

struct Label {
  /// On the line through the middle of the letters.
  Point place;
  std::string text;
  double size = 13;
  Anchor anchor = Anchor::start;
  Color color = colors::ink;
  bool is_bold = false;
  /// Reads upwards.
  bool is_turned = false;
  /// An outline that keeps it readable over other shapes.
  std::optional<Color> halo;
  std::string id;
  /// Where the fonts are known, text that is wider than this is squeezed. 0 for no limit.
  double room = 0;
};

/// Opaque pixels as 0xRRGGBB, row by row from the top.
struct Bitmap {
  int width = 0;
  int height = 0;
  std::vector<std::uint32_t> pixels;
};

struct Photo {
  Box box;
  std::shared_ptr<const Bitmap> bitmap;
};

using Drawable = std::variant<Rectangle, Path, Circle, Label, Photo>;

/// A file stands alone. A page says around a picture what it shows, and may be as narrow as a
/// phone. Paper has a size of its own.
enum class Medium { file, page, paper };

/// The room that a page has on a phone, and the smallest text that may be drawn in it.
inline constexpr double phone_width = 328;
inline constexpr double least_page_text = 12;

/// On paper it is over 10 mm, which every printer reaches.
constexpr double margin_in(Medium medium) {
  return medium == Medium::file ? 20 : medium == Medium::page ? 4 : 42;
}

struct Heading {
  std::string title;
  /// Which game it is of. A page has said so already.
  std::string caption;
  /// How to read it.
  std::string note;
  /// What it shows, if the title is a user's.
  std::string subtitle;
};

struct Picture {
  static constexpr const char* font = "DejaVu Sans";
  /// From the middle of the letters down to their baseline, as a share of the size.
  static constexpr double baseline = 0.36;
  static constexpr double units_per_inch = 100;

  Medium medium;
  double margin;
  double width = 0;
  /// Grows as parts are added from the top down.
  double height = 0;
  Heading heading;
  std::vector<Drawable> shapes;
  /// Of the same size. Only a PDF has it.
  std::shared_ptr<const Picture> second_page;

  /// In a file, it begins with its heading.
  Picture(Medium where, double picture_width, Heading words);

  void add(Drawable shape) { shapes.push_back(std::move(shape)); }
  void add_line(Point from, Point to, const Paint& paint) { add(Path{{from, to}, paint}); }
  /// With this title, if there is one, and its own as the subtitle.
  Picture retitled(const std::optional<std::string>& title) &&;
  /// An empty picture of the same kind, for shapes that are to be added later with `add_all`.
  Picture blank() const;
  void add_all(Picture other) { std::ranges::move(other.shapes, std::back_inserter(shapes)); }
  /// Adds their `labels_of`.
  void add_lines(const std::vector<std::string>& lines, const Label& first, double line_height);
  /// Adds text at the bottom, wrapped to the width.
  void add_paragraph(std::string_view text, Label style);
  /// Takes this much room at the bottom, and gives the place where it begins.
  double take_room(double room) { return std::exchange(height, height + room); }
};

inline constexpr double millimetre = Picture::units_per_inch / 25.4;
inline constexpr double type_point = Picture::units_per_inch / 72;

/// A little more than the width of the text in the picture's font. It asks no font, so that a
/// picture has the same layout in every format and on every machine.
double text_width(std::string_view text, double size);
/// How much wider bold text is.
inline constexpr double bold_widening = 1.12;
/// By `text_width`.
Box extent_of(const Label& label);
/// Labels like the `first`, one under another. The height of a line is in sizes of the text.
std::vector<Label> labels_of(const std::vector<std::string>& lines, Label first,
                             double line_height);
/// The text in lines of at most this width. A word is broken only if it is longer than a line.
std::vector<std::string> wrapped(std::string_view text, double size, double room);

}  // namespace ladders
