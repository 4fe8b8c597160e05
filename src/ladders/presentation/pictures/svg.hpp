#pragma once

#include "ladders/presentation/pictures/picture.hpp"

namespace ladders {

std::string svg_file(const Picture& picture);
/// For a web page: it takes the page's colours, stays wide enough to read, and its ids begin with
/// `name`.
std::string inline_svg(const Picture& picture, std::string_view name);

/// Text that stays text in HTML and XML, within an attribute too.
std::string escape_markup(std::string_view text);
/// `#0072b2`.
std::string hex_color(Color color);

}  // namespace ladders
