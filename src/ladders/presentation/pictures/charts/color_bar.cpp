#include "ladders/presentation/pictures/charts/color_bar.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/base/words/words.hpp"

namespace ladders {
namespace {

/// Cynthia Brewer's yellow-green-blue, which darkens evenly for every kind of eye and in print.
constexpr std::array<std::uint32_t, 9> ramp{0xffffd9, 0xedf8b1, 0xc7e9b4, 0x7fcdbb, 0x41b6c4,
                                            0x1d91c0, 0x225ea8, 0x253494, 0x081d58};
constexpr Color zero_color{0xd9d9d9};
constexpr std::uint32_t overlay_blue = 0x00008b;

std::uint32_t blend(std::uint32_t from, std::uint32_t to, double share) {
  std::uint32_t mixed = 0;
  for (const int shift : {0, 8, 16})
    mixed |= static_cast<std::uint32_t>(
                 std::lround(std::lerp(from >> shift & 0xff, to >> shift & 0xff, share)))
             << shift;
  return mixed;
}

/// Far enough for a bar's ticks to differ in their six digits.
bool are_apart(double low, double high) {
  return std::isnormal(high - low) && high - low > 1e-4 * std::max(std::abs(low), std::abs(high));
}

}  // namespace

ColorBar ColorBar::for_values(const std::vector<double>& values, ColorScale scale,
                              std::optional<std::pair<double, double>> range) {
  const bool is_log = scale == ColorScale::log;
  ColorBar bar{.scale = scale, .low = infinity, .high = -infinity, .name_of_none = "none"};
  for (const double value : values) {
    bar.has_infinite = bar.has_infinite || std::isinf(value);
    if (!(is_log ? value > 0 && std::isnormal(value) : std::isfinite(value))) continue;
    bar.low = std::min(bar.low, value);
    bar.high = std::max(bar.high, value);
  }
  bar.has_ramp =
      range || std::ranges::any_of(values, [](double value) { return std::isfinite(value); });
  if (bar.low > bar.high) bar.low = bar.high = 1;
  if (!are_apart(bar.low, bar.high)) {
    const double margin = std::abs(bar.high) / 10;
    bar.low -= margin;
    bar.high += margin > 0 ? margin : 1;
  }
  std::tie(bar.low, bar.high) = range.value_or(std::pair(bar.low, bar.high));
  if (!are_apart(bar.low, bar.high) || (is_log && !(bar.low > 0)))
    fail(
        "`range`: give two values, the lower first and, on a log scale, above 0, as in "
        "`range=1,40`");
  bar.has_lower = std::ranges::any_of(values, [&](double value) { return value < bar.low; });
  return bar;
}

ColorBar ColorBar::for_probabilities(ColorScale scale,
                                     std::optional<std::pair<double, double>> range) {
  ColorBar bar{.scale = scale};
  std::tie(bar.low, bar.high) =
      range.value_or(std::pair(scale == ColorScale::log ? bar.low : 0, 1.0));
  if (!(bar.low >= 0 && bar.low * (1 + 1e-3) + 1e-300 < bar.high && bar.high <= 1) ||
      (scale == ColorScale::log && !std::isnormal(bar.low))) {
    fail(
        "`range`: give two probabilities, the lower first and, on a log scale, above 0, as in "
        "`range=1e-3,1`");
  }
  bar.has_lower = bar.low > 0;
  return bar;
}

int ColorBar::level(double value) const {
  if (std::isnan(value) || (name_of_none.empty() && value <= 0)) return 0;
  if (std::isinf(value)) return infinite_level;
  return 1 + static_cast<int>(
                 std::lround((top_level - 1) * axis().position(std::clamp(value, low, high))));
}

Color ColorBar::color(int level) const {
  constexpr double faintest = 0.06;
  if (level == 0) return is_overlay ? Color{overlay_blue, 0} : zero_color;
  if (level == infinite_level) return colors::purple;
  const double share = (level - 1.0) / (top_level - 1);
  if (is_overlay) return {overlay_blue, std::max(share, faintest)};
  const double along = share * (ramp.size() - 1);
  const auto stop = std::min(static_cast<std::size_t>(along), ramp.size() - 2);
  return {blend(ramp.at(stop), ramp.at(stop + 1), along - static_cast<double>(stop))};
}

Color ColorBar::ink(int level) {
  return level > top_level * 5 / 8 && level <= top_level ? colors::white : colors::black;
}

void ColorBar::add_to(Picture& picture, std::string_view title) const {
  constexpr double bar_height = 16;
  constexpr double zero_room = 70;
  const double infinite_room = has_infinite ? zero_room : 0;
  const double width =
      has_ramp
          ? std::min(picture.width - 2 * picture.margin - zero_room - infinite_room - 24, 440.0)
          : 0;
  const Box bar{std::floor((picture.width - width + zero_room - infinite_room) / 2),
                picture.take_room(82) + 16, width, bar_height};
  const Box zero{bar.x - zero_room, bar.y, 2 * bar_height, bar_height};
  const auto add_tick = [&](double x, std::string text) {
    picture.add_line({x, bar.bottom()}, {x, bar.bottom() + 4}, stroked(colors::faint_ink));
    picture.add(
        Label{.place = {x, bar.bottom() + 14}, .text = std::move(text), .anchor = Anchor::middle});
  };
  picture.add(Rectangle{zero, {color(0), colors::faint_ink}});
  add_tick(zero.at(0.5, 0).x, name_of_none.empty() ? "zero" : std::string(name_of_none));
  if (has_infinite) {
    const Box swatch{bar.right() + zero_room - zero.width, bar.y, zero.width, bar_height};
    picture.add(Rectangle{swatch, {color(infinite_level), colors::faint_ink}});
    add_tick(swatch.at(0.5, 0).x, "∞");
  }
  picture.add(Label{.place = {bar.at(0.5, 0).x, bar.bottom() + 34},
                    .text = has_ramp ? fmt::format("{} ({} scale)", title,
                                                   scale == ColorScale::log ? "log" : "linear")
                                     : std::string(title),
                    .anchor = Anchor::middle});
  if (!has_ramp) return;
  for (int step = 1; step <= top_level; ++step) {
    picture.add(
        Rectangle{{bar.at((step - 1.0) / top_level, 0).x, bar.y, bar.width / top_level, bar.height},
                  filled(color(step))});
  }
  picture.add(Rectangle{bar, stroked(colors::faint_ink)});
  // Long figures need more room.
  const bool is_plain = std::max(-low, high) < 1e5 && high - low > 1e-3;
  for (const double tick : axis().ticks(scale == ColorScale::log ? 6 : is_plain ? 5 : 3)) {
    const double position = axis().position(tick);
    add_tick(bar.at(position, 0).x,
             fmt::format("{}{:g}", has_lower && position < 1e-9 ? "≤" : "", tick + 0.0));
  }
}

}  // namespace ladders
