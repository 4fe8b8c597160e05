#include "ladders/draw/length_plot.hpp"

#include <algorithm>
#include <cmath>

#include "ladders/base/words.hpp"
#include "ladders/text/wording.hpp"

namespace ladders {

LengthPlot::LengthPlot(Data data) : data_(std::move(data)) {
  constexpr double most_bins = 170;
  const std::int64_t longest_sampled = data_.sample.empty() ? 0 : data_.sample.back().turns;
  const std::int64_t known = has_curve() ? data_.curve.last_turn() : longest_sampled;
  const auto share = [&](std::int64_t turn) {
    return has_curve() ? exact_by(turn) : sampled_by(turn);
  };
  const auto first_past = [&](double level) {
    std::int64_t turn = 0;
    for (std::int64_t step = std::int64_t{1} << 60; step > 0; step /= 2)
      turn += turn + step <= known && share(turn + step) < level ? step : 0;
    return turn + 1;
  };
  const std::int64_t early = first_past(1e-4 * share(known));
  const std::int64_t late = first_past(0.997 * share(known));
  // Games of much the same length get a chart of their own stretch.
  const std::int64_t padding = std::max<std::int64_t>((late - early) / 12, 5);
  const std::int64_t begin = early > late / 2 + padding ? early - padding : 0;
  bin_ = static_cast<std::int64_t>(
      round_step(std::max(1.0, static_cast<double>(late + padding - begin) / most_bins)));
  bin_ = (bin_ + data_.curve.stride - 1) / data_.curve.stride * data_.curve.stride;
  first_ = begin / bin_ * bin_;
  end_ = (late + padding) / bin_ * bin_ + bin_;
  if (has_curve() && share(known) < 0.9999 * data_.finishing_share)
    end_ = std::min(end_, std::max(known + 1, first_ + bin_) / bin_ * bin_);
}

double LengthPlot::sampled_by(std::int64_t turn) const {
  const auto after = std::ranges::upper_bound(data_.sample, turn, {}, &Simulation::Bin::turns);
  return after == data_.sample.begin() ? 0 : std::prev(after)->cumulative;
}

void LengthPlot::mark(std::string_view name, const Number& length, Paint paint) {
  if (std::isfinite(length.value()))
    marks_.push_back(
        {{fmt::format("{} {}", name, grouped_decimal(length, 4)), paint}, length.value()});
}

void LengthPlot::add(Picture& picture, Axis heights, double offset, const Height& height) const {
  const Paint curve_paint = stroked(colors::blue, 2.5);
  const auto exact = [&](std::int64_t turn) {
    return height(std::bind_front(&LengthPlot::exact_by, this), turn);
  };
  const auto sampled = [&](std::int64_t turn) {
    return height(std::bind_front(&LengthPlot::sampled_by, this), turn);
  };
  std::vector<LegendEntry> legend;
  if (has_curve()) legend.push_back({"Exact", curve_paint});
  if (has_sample()) legend.push_back({data_.sample_name + " played", filled(colors::pale_sky)});
  for (const Mark& mark : marks_) legend.push_back(mark.entry);
  add_legend(picture, legend);

  for (auto turn = first_; turn < end_; turn += bin_)
    heights.last = std::max({heights.last, has_curve() ? exact(turn) : 0, sampled(turn)});
  heights.last = heights.last == 0 ? 1 : heights.last == 100 ? 100 : 1.08 * heights.last;
  const Axis turns{data_.unit, static_cast<double>(first_) - 0.5, static_cast<double>(end_) - 0.5,
                   true};
  const Axes axes(picture, turns, heights, std::max(0.5 * picture.width, 200.0));
  Path curve{{}, curve_paint};
  // One outline, as separate bars would show seams in print.
  Path bars{{axes.at(turns.last, 0), axes.at(turns.first, 0)}, filled(colors::pale_sky)};
  for (auto turn = first_; turn < end_; turn += bin_) {
    const double left = static_cast<double>(turn) - 0.5;
    for (const double edge : {left, left + static_cast<double>(bin_)})
      bars.points.push_back(axes.at(edge, sampled(turn)));
    if (has_curve())
      curve.points.push_back(axes.at(static_cast<double>(turn) + offset, exact(turn)));
  }
  if (has_sample()) picture.add(std::move(bars));
  for (const Mark& mark : marks_) {
    if (mark.turn >= turns.first && mark.turn <= turns.last)
      picture.add_line(axes.at(mark.turn, 0), axes.at(mark.turn, heights.last), mark.entry.paint);
  }
  constexpr std::size_t most_dots = 45;
  if (curve.points.size() <= most_dots) {
    for (const Point point : curve.points) picture.add(Circle{point, 3, filled(colors::blue)});
  }
  picture.add(std::move(curve));
}

void LengthPlot::add_chances(Picture& picture, std::string title) const {
  const double per_turn = 100 / static_cast<double>(bin_);
  add(picture, {std::move(title), 0, 0}, static_cast<double>(bin_ - 1) / 2,
      [&](const Share& over_by, std::int64_t turn) {
        return per_turn * (over_by(turn + bin_ - 1) - over_by(turn - 1));
      });
}

void LengthPlot::add_cumulative(Picture& picture, std::string title) const {
  // The curve is known at the end of each bin.
  add(picture, {std::move(title), 0, 100}, static_cast<double>(bin_ - 1),
      [&](const Share& over_by, std::int64_t turn) { return 100 * over_by(turn + bin_ - 1); });
}

}  // namespace ladders
