#include "ladders/presentation/pictures/charts/length_plot.hpp"

#include <algorithm>
#include <cmath>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/presentation/pictures/charts/color_bar.hpp"
#include "ladders/presentation/wording/wording.hpp"

namespace ladders {
namespace {

using Figure = double LengthBin::*;

/// A few lines have a colour each. Many darken in their order, and every other one is dashed.
Paint series_paint(std::size_t index, std::size_t count) {
  constexpr std::array distinct{colors::blue,   colors::vermilion, colors::green, colors::orange,
                                colors::purple, colors::sky,       colors::black};
  if (count <= distinct.size()) return stroked(distinct.at(index), 2.5, index % 3 == 1 ? 7 : 0);
  constexpr std::size_t palest = 40;
  const auto level = palest + (ColorBar::top_level - palest) * index / (count - 1);
  return stroked(ColorBar().color(static_cast<int>(level)), 1.8, index % 2 == 1 ? 4 : 0);
}

std::vector<LegendEntry> legend_of(const LengthPlot& plot) {
  std::vector<LegendEntry> legend;
  const std::size_t count = plot.series.size();
  for (std::size_t i = 0; i < count; ++i) {
    if (count > 1 || !plot.series[i].exact.empty())
      legend.push_back({plot.series[i].name, series_paint(i, count)});
  }
  if (count == 1 && !plot.sample_name.empty())
    legend.push_back({plot.sample_name + " played", filled(colors::pale_sky)});
  for (const LengthPlot::Mark& mark : plot.marks) legend.push_back(mark.entry);
  return legend;
}

/// From 0, or on a log scale from the lowest tail. The first few turns may be rarer by far.
Axis heights_of(const LengthPlot& plot, Figure figure) {
  if (plot.chances)
    return {.first = 100 * plot.chances->first,
            .last = 100 * plot.chances->second,
            .is_log = plot.is_log};
  if (figure == &LengthBin::over) return {.last = 100};
  double highest = 0;
  double lowest_tail = infinity;
  for (const LengthPlot::Series& series : plot.series) {
    for (const BinnedLengths* lengths : {&series.sampled, &series.exact}) {
      double tail = infinity;
      for (const LengthBin& bin : *lengths) {
        highest = std::fmax(highest, 100 * (bin.*figure));
        if (bin.*figure > 0 && std::isnormal(bin.*figure)) tail = 100 * (bin.*figure);
      }
      lowest_tail = std::min(lowest_tail, tail);
    }
  }
  if (!plot.is_log) return {.last = highest == 0 ? 1 : 1.08 * highest};
  if (std::isinf(lowest_tail)) return {.first = 1, .last = 100, .is_log = true};
  return {
      .first = std::min(lowest_tail / 1.5, highest / 100), .last = 1.5 * highest, .is_log = true};
}

std::vector<Point> points_of(const BinnedLengths& lengths, const TurnBins& bins, Figure figure) {
  // A chance is the mean of its bin, and the other figures are known at its end.
  const double offset =
      static_cast<double>(bins.width - 1) / (figure == &LengthBin::chance ? 2 : 1);
  std::vector<Point> points;
  points.reserve(lengths.size());
  for (const LengthBin& bin : lengths)
    points.push_back({static_cast<double>(bins.first + std::ssize(points) * bins.width) + offset,
                      100 * (bin.*figure)});
  return points;
}

/// One outline, as separate bars would show seams in print.
Path sample_bars(const Axes& axes, const BinnedLengths& lengths, const TurnBins& bins,
                 Figure figure) {
  const auto edge = [](std::int64_t turn) { return static_cast<double>(turn) - 0.5; };
  Path bars{{axes.clamped(edge(bins.end), 0), axes.clamped(edge(bins.first), 0)},
            filled(colors::pale_sky)};
  auto bin = lengths.begin();
  bins.for_each([&](std::int64_t first, std::int64_t last) {
    const double height = 100 * ((*bin++).*figure);
    bars.points.insert(bars.points.end(),
                       {axes.clamped(edge(first), height), axes.clamped(edge(last + 1), height)});
  });
  return bars;
}

void add_points(Picture& picture, const Axes& axes, const std::vector<Point>& points, double radius,
                Color color) {
  for (const Point point : points) {
    if (axes.shows(point.y)) picture.add(Circle{axes.at(point.x, point.y), radius, filled(color)});
  }
}

}  // namespace

LengthPlot LengthPlot::of(const LengthCurve& curve, double finishing_share,
                          std::span<const Simulation::Bin> sample) {
  const TurnBins bins = TurnBins::to_show(curve, finishing_share, sample);
  return {.bins = bins,
          .series = {{"Exact", binned(curve, finishing_share, bins), binned(sample, bins)}}};
}

void LengthPlot::mark(std::string_view name, const Number& length, Paint paint) {
  if (std::isfinite(length.value()))
    marks.push_back(
        {{fmt::format("{} {}", name, grouped_decimal(length, 4)), paint}, length.value()});
}

void LengthPlot::add_to(Picture& picture, Figure figure, std::string title) const {
  add_legend(picture, legend_of(*this));
  Axis heights = heights_of(*this, figure);
  heights.title = std::move(title);
  const Axis turns{unit, static_cast<double>(bins.first) - 0.5, static_cast<double>(bins.end) - 0.5,
                   true};
  const Axes axes(picture, turns, heights, std::max(0.5 * picture.width, 200.0));
  if (series.size() == 1 && !series.front().sampled.empty())
    picture.add(sample_bars(axes, series.front().sampled, bins, figure));
  for (const auto& [entry, turn] : marks) {
    if (turn >= turns.first && turn <= turns.last)
      picture.add_line(axes.at(turn, heights.first), axes.at(turn, heights.last), entry.paint);
  }
  for (std::size_t i = 0; i < series.size(); ++i) {
    constexpr std::size_t most_dots = 45;
    const Paint paint = series_paint(i, series.size());
    const auto curve = points_of(series[i].exact, bins, figure);
    if (series.size() > 1) {
      add_points(picture, axes, points_of(series[i].sampled, bins, figure), 2,
                 {paint.stroke->rgb, 0.55});
    } else if (curve.size() <= most_dots) {
      add_points(picture, axes, curve, 3, *paint.stroke);
    }
    axes.add_curve(picture, curve, paint);
  }
}

}  // namespace ladders
