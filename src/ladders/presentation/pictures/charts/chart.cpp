#include "ladders/presentation/pictures/charts/chart.hpp"

#include <algorithm>
#include <cmath>

#include "ladders/base/words/words.hpp"
#include "ladders/presentation/wording/wording.hpp"

namespace ladders {
namespace {

constexpr double tick_size = 12;
constexpr int most_x_ticks = 10;
/// Under a plot, for its ticks and its title.
constexpr double axis_room = 52;

/// All the ticks of an axis are written in one way.
std::string tick_text(double value, const std::vector<double>& ticks) {
  const bool is_plain = std::max(-ticks.front(), ticks.back()) < 1e9;
  return is_plain && value == std::round(value) ? grouped(static_cast<std::int64_t>(value))
                                                : fmt::format("{:g}", value);
}

double widest_tick(const std::vector<double>& ticks) {
  double widest = 0;
  for (const double tick : ticks)
    widest = std::max(widest, text_width(tick_text(tick, ticks), tick_size));
  return widest;
}

void add_x_axis(Picture& picture, const Box& box, const Axis& axis) {
  const int count = std::clamp(
      static_cast<int>(box.width / (widest_tick(axis.ticks(most_x_ticks)) + 24)), 2, most_x_ticks);
  const auto ticks = axis.ticks(count);
  for (const double tick : ticks) {
    const double x = box.at(axis.position(tick), 0).x;
    picture.add_line({x, box.y}, {x, box.bottom() + 4}, stroked(colors::rule));
    picture.add(Label{.place = {x, box.bottom() + 14},
                      .text = tick_text(tick, ticks),
                      .size = tick_size,
                      .anchor = Anchor::middle,
                      .color = colors::faint_ink});
  }
  picture.add_line(box.at(0, 1), box.at(1, 1), stroked(colors::faint_ink));
  picture.add(Label{.place = {box.at(0.5, 0).x, box.bottom() + 34},
                    .text = axis.title,
                    .anchor = Anchor::middle});
}

/// At most about `count` round values from `low` to `high`, at least `least_step` apart.
std::vector<double> round_ticks(double low, double high, int count, double least_step) {
  const double step = round_step(std::max((high - low) / count, least_step));
  constexpr double slack = 1e-9;
  const double first = std::ceil(low / step - slack);
  std::vector<double> ticks;
  for (int i = 0; i <= count && first + i <= high / step + slack; ++i)
    ticks.push_back((first + i) * step);
  return ticks;
}

}  // namespace

double Axis::position(double value) const {
  return is_log ? (std::log(value) - std::log(first)) / (std::log(last) - std::log(first))
                : (value - first) / (last - first);
}

std::vector<double> Axis::ticks(int count) const {
  const auto [low, high] = std::minmax(first, last);
  if (!is_log) return round_ticks(low, high, count, is_whole ? 1 : 0);
  std::vector<double> powers;
  for (const double exponent : round_ticks(std::log10(low), std::log10(high), count, 1))
    powers.push_back(std::pow(10, exponent));
  constexpr int few = 3;
  return powers.size() > 1 ? powers : round_ticks(low, high, few, is_whole ? 1 : 0);
}

void add_panel_title(Picture& picture, std::string_view title) {
  picture.take_room(6);
  picture.add_paragraph(title, {.size = 14, .is_bold = true});
}

void add_legend(Picture& picture, const std::vector<LegendEntry>& entries) {
  constexpr double swatch = 22;
  Point next{picture.width, 0};
  const double size = Label{}.size;
  for (const auto& [text, paint] : entries) {
    const double width = swatch + 6 + text_width(text, size);
    if (next.x + width > picture.width - picture.margin)
      next = {picture.margin, picture.take_room(22) + 10};
    if (paint.fill) {
      picture.add(Rectangle{{next.x, next.y - 5, swatch, 10}, paint});
    } else {
      picture.add_line(next, next + Point{swatch, 0}, paint);
    }
    Point place = next + Point{swatch + 6, 0};
    const auto lines = wrapped(text, size, picture.width - picture.margin - place.x);
    for (std::size_t i = 0; i < lines.size(); ++i) {
      if (i > 0) place.y = picture.take_room(18) + 6;
      picture.add(Label{.place = place, .text = lines[i]});
    }
    next.x += width + 16;
  }
}

Axes::Axes(Picture& picture, Axis x, Axis y, std::optional<double> height)
    : x_(std::move(x)), y_(std::move(y)) {
  const auto ticks = y_.ticks(7);
  const double left = std::ceil(picture.margin + 28 + widest_tick(ticks));
  // The last tick may be at the very end, with half of its label beyond.
  const double overhang = widest_tick(x_.ticks(most_x_ticks)) / 2;
  const double width =
      picture.width - left - std::max(picture.margin, overhang + picture.margin / 2);
  box_ = {left, std::ceil(picture.take_room(height.value_or(width) + 12 + axis_room)) + 12, width,
          height.value_or(width)};
  for (const double tick : ticks) {
    const double level = at(x_.first, tick).y;
    picture.add_line({box_.x - 4, level}, {box_.right(), level}, stroked(colors::rule));
    picture.add(Label{.place = {box_.x - 8, level},
                      .text = tick_text(tick, ticks),
                      .size = tick_size,
                      .anchor = Anchor::end,
                      .color = colors::faint_ink});
  }
  picture.add(Label{.place = {picture.margin + 6, box_.at(0, 0.5).y},
                    .text = y_.title,
                    .anchor = Anchor::middle,
                    .is_turned = true});
  add_x_axis(picture, box_, x_);
}

void Axes::add_curve(Picture& picture, const std::vector<Point>& data, const Paint& paint) const {
  std::vector<Point> run;
  const auto end_run = [&] {
    if (run.size() == 1) picture.add(Circle{run.front(), paint.width, filled(*paint.stroke)});
    if (run.size() > 1) picture.add(Path{run, paint});
    run.clear();
  };
  const auto has_place = [&](Point point) { return std::isfinite(y_.position(point.y)); };
  const auto add_crossing = [&](Point inside, Point outside) {
    const Segment way{at(inside.x, inside.y), at(outside.x, outside.y)};
    run.push_back(way.at((clamped(outside.x, outside.y).y - way.from.y) / (way.to.y - way.from.y)));
  };
  for (std::size_t i = 0; i < data.size(); ++i) {
    const bool was_shown = i > 0 && shows(data[i - 1].y);
    if (shows(data[i].y)) {
      if (i > 0 && !was_shown && has_place(data[i - 1])) add_crossing(data[i], data[i - 1]);
      run.push_back(at(data[i].x, data[i].y));
    } else {
      if (was_shown && has_place(data[i])) add_crossing(data[i - 1], data[i]);
      end_run();
    }
  }
  end_run();
}

Box Axes::between(double x0, double y0, double x1, double y1) const {
  const Point a = at(x0, y0);
  const Point b = at(x1, y1);
  return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x), std::abs(a.y - b.y)};
}

void add_bars(Picture& picture, const std::vector<Bar>& bars, std::string_view axis_title,
              double reach) {
  constexpr double pitch = 22;
  Axis axis{std::string(axis_title), 0, reach};
  double label_room = 0;
  double note_room = 0;
  for (const Bar& bar : bars) {
    for (const double value : {bar.value, bar.sampled.value_or(0)}) {
      if (std::isfinite(value))
        axis = {axis.title, std::min(axis.first, value), std::max(axis.last, value)};
    }
    label_room = std::max(label_room, text_width(bar.label, Label{}.size));
    note_room = std::max(note_room, text_width(bar.note, tick_size));
  }
  if (axis.last == axis.first) axis.last = 1;
  const double left = std::ceil(picture.margin + label_room + 10);
  const double height = pitch * static_cast<double>(bars.size());
  const Box box{left, picture.take_room(height + 6 + axis_room) + 6,
                picture.width - left - picture.margin - note_room - 8, height};
  add_x_axis(picture, box, axis);
  const auto x_of = [&](double value) {
    return box.at(axis.position(std::isfinite(value) ? value : 0), 0).x;
  };
  double middle = box.y + pitch / 2;
  for (const Bar& bar : bars) {
    const auto add_bar = [&](double value, double thickness, Color color) {
      picture.add(Rectangle{{std::min(x_of(0), x_of(value)), middle - thickness / 2,
                             std::abs(x_of(value) - x_of(0)), thickness},
                            filled(color)});
    };
    add_bar(bar.value, 16, bar.color);
    if (bar.sampled) add_bar(*bar.sampled, 4, colors::ink);
    picture.add(Label{.place = {left - 10, middle},
                      .text = bar.label,
                      .anchor = Anchor::end,
                      .color = bar.is_marked ? bar.color : colors::ink});
    picture.add(Label{.place = {picture.width - picture.margin, middle},
                      .text = bar.note,
                      .size = tick_size,
                      .anchor = Anchor::end,
                      .color = colors::faint_ink});
    middle += pitch;
  }
  picture.add_line({x_of(0), box.y}, {x_of(0), box.bottom()}, stroked(colors::faint_ink));
}

}  // namespace ladders
