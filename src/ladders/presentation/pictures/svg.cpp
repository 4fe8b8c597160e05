#include "ladders/presentation/pictures/svg.hpp"

#include <cmath>

#include "ladders/base/words/names.hpp"
#include "ladders/presentation/pictures/raster.hpp"

namespace ladders {
namespace {

double rounded(double length) { return std::round(100 * length) / 100; }

/// In pixels. A page that showed it any narrower would make some of its text too small to read.
double least_legible_width(const Picture& picture) {
  // A little over 11, as browsers round the height.
  constexpr double least_pixels = 11.1;
  double width = 0;
  for (const Drawable& shape : picture.shapes) {
    if (const auto* label = std::get_if<Label>(&shape))
      width = std::max(width, std::ceil(picture.width) * least_pixels / label->size);
  }
  return std::ceil(width);
}

class SvgWriter {
 public:
  /// A name makes it a picture within a page.
  explicit SvgWriter(std::string_view name) : name_(name) {}

  std::string write(const Picture& picture) && {
    const bool is_file = name_.empty();
    if (is_file) {
      const auto length = [&](double units) {
        return picture.medium == Medium::paper
                   ? fmt::format("{:.4g}mm", units * 25.4 / Picture::units_per_inch)
                   : fmt::format("{}", std::ceil(units));
      };
      put(R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{}" height="{}")",
          length(picture.width), length(picture.height));
    } else {
      put(R"(<svg id="{}" role="img" aria-label="{}" style="min-width: {}px")", name_,
          escape_markup(picture.heading.title), least_legible_width(picture));
    }
    put(R"( viewBox="0 0 {} {}" font-family="{}, Verdana, sans-serif" stroke-linejoin="round">)",
        std::ceil(picture.width), std::ceil(picture.height), Picture::font);
    if (is_file)
      put("\n<title>{}</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#ffffff\"/>",
          escape_markup(picture.heading.title));
    for (const Drawable& shape : picture.shapes) {
      text_ += '\n';
      std::visit(*this, shape);
    }
    return std::move(text_) + "\n</svg>\n";
  }

  void operator()(const Rectangle& shape) {
    put("<rect{}{}{} shape-rendering=\"crispEdges\"/>", id(shape.id), place(shape.box),
        painted(shape.paint));
  }
  void operator()(const Path& shape) {
    put("<{}{} points=\"", shape.paint.fill ? "polygon" : "polyline", id(shape.id));
    for (const Point point : shape.points) put("{},{} ", rounded(point.x), rounded(point.y));
    put("\"{}{}/>", painted(shape.paint), shape.paint.dash > 0 ? "" : " stroke-linecap=\"round\"");
  }
  void operator()(const Circle& shape) {
    put(R"(<circle cx="{}" cy="{}" r="{}"{}/>)", rounded(shape.centre.x), rounded(shape.centre.y),
        rounded(shape.radius), painted(shape.paint));
  }
  void operator()(const Label& label) {
    constexpr auto anchors = word_list("start", "middle", "end");
    std::string common =
        fmt::format(R"( x="{}" y="{}" font-size="{}" text-anchor="{}")", rounded(label.place.x),
                    rounded(label.place.y + Picture::baseline * label.size), rounded(label.size),
                    anchors.at(static_cast<std::size_t>(label.anchor)));
    if (label.is_bold) common += R"( font-weight="bold")";
    if (label.is_turned)
      common += fmt::format(" transform=\"rotate(-90 {} {})\"", rounded(label.place.x),
                            rounded(label.place.y));
    const Paint paint{label.color, label.halo, label.size / 3};
    put("<text{}{}{}{}>{}</text>", id(label.id), common, painted(paint),
        label.halo ? R"( paint-order="stroke")" : "", escape_markup(label.text));
  }
  void operator()(const Photo& photo) {
    put(R"(<image{} preserveAspectRatio="none" xlink:href="{}"/>)", place(photo.box),
        data_address(photo));
  }

 private:
  template <class... Values>
  void put(fmt::format_string<Values...> format, Values&&... values) {
    text_ += fmt::format(format, std::forward<Values>(values)...);
  }

  std::string id(const std::string& own) const {
    return own.empty() ? "" : fmt::format(R"( id="{}{}{}")", name_, name_.empty() ? "" : "-", own);
  }

  static std::string place(const Box& box) {
    return fmt::format(R"( x="{}" y="{}" width="{}" height="{}")", rounded(box.x), rounded(box.y),
                       rounded(rounded(box.right()) - rounded(box.x)),
                       rounded(rounded(box.bottom()) - rounded(box.y)));
  }

  std::string colored(std::string_view property, Color color) const {
    std::string text =
        fmt::format(R"( {}="{}")", property,
                    color.role != nullptr && !name_.empty() ? fmt::format("var(--{})", color.role)
                                                            : hex_color(color));
    if (color.opacity < 1) text += fmt::format(R"( {}-opacity="{:.3f}")", property, color.opacity);
    return text;
  }

  std::string painted(const Paint& paint) const {
    std::string text = paint.fill ? colored("fill", *paint.fill) : R"( fill="none")";
    if (paint.stroke)
      text += fmt::format(R"({} stroke-width="{}")", colored("stroke", *paint.stroke),
                          rounded(paint.width));
    if (paint.dash > 0) text += fmt::format(R"( stroke-dasharray="{}")", paint.dash);
    return text;
  }

  std::string_view name_;
  std::string text_;
};

}  // namespace

std::string svg_file(const Picture& picture) { return SvgWriter({}).write(picture); }
std::string inline_svg(const Picture& picture, std::string_view name) {
  return SvgWriter(name).write(picture);
}

std::string escape_markup(std::string_view text) {
  std::string escaped;
  for (const char c : printable(text)) {
    escaped += std::string_view("&<>\"'").find(c) == std::string_view::npos
                   ? std::string(1, c)
                   : fmt::format("&#{};", int{c});
  }
  return escaped;
}

std::string hex_color(Color color) { return fmt::format("#{:06x}", color.rgb); }

}  // namespace ladders
