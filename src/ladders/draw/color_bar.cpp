#include "ladders/draw/color_bar.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "ladders/base/words.hpp"
#include "ladders/draw/chart.hpp"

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

}  // namespace

double ColorBar::position(double probability) const {
  return scale == ColorScale::log
             ? (std::log(probability) - std::log(low)) / (std::log(high) - std::log(low))
             : (probability - low) / (high - low);
}

int ColorBar::level(double probability) const {
  return probability > 0 ? 1 + static_cast<int>(std::lround(
                                   (top_level - 1) * std::clamp(position(probability), 0.0, 1.0)))
                         : 0;
}

Color ColorBar::color(int level) const {
  constexpr double faintest = 0.06;
  if (level == 0) return is_overlay ? Color{overlay_blue, 0} : zero_color;
  const double share = (level - 1.0) / (top_level - 1);
  if (is_overlay) return {overlay_blue, std::max(share, faintest)};
  const double along = share * (ramp.size() - 1);
  const auto stop = std::min(static_cast<std::size_t>(along), ramp.size() - 2);
  return {blend(ramp.at(stop), ramp.at(stop + 1), along - static_cast<double>(stop))};
}

Color ColorBar::ink(int level) { return level > top_level * 5 / 8 ? colors::white : colors::black; }

std::vector<double> ColorBar::ticks() const {
  if (scale == ColorScale::linear || high < 10 * low)
    return round_ticks(low, high, scale == ColorScale::linear ? 5 : 3);
  std::vector<double> powers;
  for (const double exponent : round_ticks(std::log10(low), std::log10(high), 6, 1))
    powers.push_back(std::pow(10, exponent));
  return powers;
}

void ColorBar::add_to(Picture& picture, std::string_view title) const {
  constexpr double bar_height = 16;
  constexpr double zero_room = 70;
  const double width = std::min(picture.width - 2 * picture.margin - zero_room - 24, 440.0);
  const Box bar{std::floor((picture.width - width + zero_room) / 2), picture.take_room(82) + 16,
                width, bar_height};
  const Box zero{bar.x - zero_room, bar.y, 2 * bar_height, bar_height};
  const auto add_tick = [&](double x, std::string text) {
    picture.add_line({x, bar.bottom()}, {x, bar.bottom() + 4}, stroked(colors::faint_ink));
    picture.add(
        Label{.place = {x, bar.bottom() + 14}, .text = std::move(text), .anchor = Anchor::middle});
  };
  for (int step = 1; step <= top_level; ++step) {
    picture.add(
        Rectangle{{bar.at((step - 1.0) / top_level, 0).x, bar.y, bar.width / top_level, bar.height},
                  filled(color(step))});
  }
  picture.add(Rectangle{bar, stroked(colors::faint_ink)});
  picture.add(Rectangle{zero, {color(0), colors::faint_ink}});
  add_tick(zero.at(0.5, 0).x, "zero");
  for (const double tick : ticks()) {
    const bool is_lowest = low > 0 && position(tick) < 1e-9;
    add_tick(bar.at(position(tick), 0).x, fmt::format("{}{:g}", is_lowest ? "≤" : "", tick));
  }
  picture.add(Label{
      .place = {bar.at(0.5, 0).x, bar.bottom() + 34},
      .text = fmt::format("{} ({} scale)", title, scale == ColorScale::log ? "log" : "linear"),
      .anchor = Anchor::middle});
}

}  // namespace ladders
