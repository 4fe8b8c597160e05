#include <algorithm>
#include <cmath>

#include "ladders/base/words.hpp"
#include "ladders/draw/chart.hpp"
#include "ladders/draw/charts.hpp"
#include "ladders/text/wording.hpp"

namespace ladders {
namespace {

/// The turns that a chart shows, in bins of a round width.
class LengthView {
 public:
  explicit LengthView(const LengthData& data) : data_(data) {
    constexpr double most_bins = 170;
    const auto& sample = data.sample;
    const std::int64_t known = has_curve()         ? data.curve.last_turn()
                               : sample != nullptr ? sample->length.max.value_or(0)
                                                   : 0;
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
    bin_ = (bin_ + data.curve.stride - 1) / data.curve.stride * data.curve.stride;
    first_ = begin / bin_ * bin_;
    end_ = (late + padding) / bin_ * bin_ + bin_;
    if (has_curve() && share(known) < 0.9999 * data.exact.finish_probability.value())
      end_ = std::min(end_, std::max(known + 1, first_ + bin_) / bin_ * bin_);
  }

  bool has_curve() const { return !data_.curve.empty(); }
  bool has_sample() const { return data_.sample != nullptr; }
  Axis axis() const {
    return {"Turns", static_cast<double>(first_) - 0.5, static_cast<double>(end_) - 0.5, true};
  }
  std::int64_t bin() const { return bin_; }
  std::vector<std::int64_t> bin_starts() const {
    std::vector<std::int64_t> starts;
    for (auto turn = first_; turn < end_; turn += bin_) starts.push_back(turn);
    return starts;
  }

  double exact_by(std::int64_t turn) const { return data_.curve.over_by(turn); }
  double sampled_by(std::int64_t turn) const {
    if (!has_sample()) return 0;
    const auto after =
        std::ranges::upper_bound(data_.sample->histogram, turn, {}, &Simulation::Bin::turns);
    return after == data_.sample->histogram.begin() ? 0 : std::prev(after)->cumulative;
  }

 private:
  const LengthData& data_;
  std::int64_t first_;
  std::int64_t end_;
  std::int64_t bin_;
};

struct Mark {
  LegendEntry entry;
  double turn;
};

/// All are of the games that finish, as the curve is.
std::vector<Mark> marks_of(const LengthData& data) {
  const Analysis& exact = data.exact;
  std::vector<Mark> marks;
  const auto add = [&](std::string_view name, const Number& turn, Color color, double dash) {
    if (!std::isfinite(turn.value())) return;
    marks.push_back({{fmt::format("{}{} {}", name, must_finish(exact) ? "" : " if finished",
                                  grouped_decimal(turn, 4)),
                      stroked(color, 2, dash)},
                     turn.value()});
  };
  if (exact.shape && exact.shape->mode)
    add("Mode", static_cast<double>(*exact.shape->mode), colors::ink, 2);
  if (const auto median = median_if_finished(exact, data.curve))
    add("Median", static_cast<double>(*median), colors::orange, 6);
  if (exact.moments) add("Mean", exact.moments->mean_if_finished, colors::vermilion, 0);
  return marks;
}

std::string length_note(const LengthData& data) {
  std::string note;
  if (!can_finish(data.exact)) {
    note = "No game can finish.";
  } else if (!must_finish(data.exact)) {
    note = fmt::format("Heights are shares of all games, of which {} ever finish.",
                       percent(data.exact.finish_probability));
  }
  if (can_finish(data.exact) && !(data.exact.shape && median_if_finished(data.exact, data.curve)))
    note += data.exact.shape ? " The median would take too long."
                             : " The mode and the median would take too long.";
  if (data.curve.empty()) note += " The exact curve would take too long.";
  return note + capped_note(data.sample);
}

/// Draws `exact` as a curve over `sampled` as bars. Each gives a bin's height from its first turn.
template <class Exact, class Sampled>
Picture draw_by_turn(const LengthData& data, const LengthView& view, Medium medium,
                     std::string title, Axis heights, double offset, const Exact& exact,
                     const Sampled& sampled) {
  Picture picture(
      medium, chart_width(medium),
      {std::move(title), game_caption(data.exact.game, data.exact.at), length_note(data)});
  const Paint curve_paint = stroked(colors::blue, 2.5);
  const auto marks = marks_of(data);
  std::vector<LegendEntry> legend;
  if (view.has_curve()) legend.push_back({"Exact", curve_paint});
  if (view.has_sample())
    legend.push_back({counted(data.sample->games, "game") + " played", filled(colors::pale_sky)});
  for (const Mark& mark : marks) legend.push_back(mark.entry);
  add_legend(picture, legend);

  for (const auto turn : view.bin_starts())
    heights.last = std::max({heights.last, view.has_curve() ? exact(turn) : 0, sampled(turn)});
  heights.last = heights.last == 0 ? 1 : heights.last == 100 ? 100 : 1.08 * heights.last;
  const Axis turns = view.axis();
  const Axes axes(picture, turns, heights, std::max(0.5 * picture.width, 200.0));
  Path curve{{}, curve_paint};
  // One outline, as separate bars would show seams in print.
  Path bars{{axes.at(turns.last, 0), axes.at(turns.first, 0)}, filled(colors::pale_sky)};
  for (const auto turn : view.bin_starts()) {
    const double left = static_cast<double>(turn) - 0.5;
    for (const double edge : {left, left + static_cast<double>(view.bin())})
      bars.points.push_back(axes.at(edge, sampled(turn)));
    if (view.has_curve())
      curve.points.push_back(axes.at(static_cast<double>(turn) + offset, exact(turn)));
  }
  if (view.has_sample()) picture.add(std::move(bars));
  for (const Mark& mark : marks) {
    if (mark.turn >= turns.first && mark.turn <= turns.last)
      picture.add_line(axes.at(mark.turn, 0), axes.at(mark.turn, heights.last), mark.entry.paint);
  }
  constexpr std::size_t most_dots = 45;
  if (curve.points.size() <= most_dots) {
    for (const Point point : curve.points) picture.add(Circle{point, 3, filled(colors::blue)});
  }
  picture.add(std::move(curve));
  return picture;
}

}  // namespace

TurnCount median_if_finished(const Analysis& exact, const LengthCurve& curve) {
  if (must_finish(exact)) return exact.shape ? exact.shape->median : std::nullopt;
  // A tie must not be lost to rounding.
  const double half = (0.5 - 1e-12) * exact.finish_probability.value();
  const auto reached =
      std::ranges::find_if(curve.shares, [&](double share) { return share >= half; });
  if (!(half > 0) || curve.stride > 1 || reached == curve.shares.end()) return std::nullopt;
  return reached - curve.shares.begin();
}

std::string capped_note(const Simulation* sample) {
  if (sample == nullptr || sample->capped == 0) return {};
  return fmt::format(" The sample falls short, as it stopped {} after {}.",
                     counted(sample->capped, "game"), counted(sample->max_turns, "turn"));
}

Picture draw_length(const LengthData& data, Medium medium) {
  const LengthView view(data);
  const auto bin = view.bin();
  const double per_turn = 100 / static_cast<double>(bin);
  return draw_by_turn(
      data, view, medium, "How long a game lasts", {"Games of this length (%)", 0, 0},
      static_cast<double>(bin - 1) / 2,
      [&](std::int64_t turn) {
        return per_turn * (view.exact_by(turn + bin - 1) - view.exact_by(turn - 1));
      },
      [&](std::int64_t turn) {
        return per_turn * (view.sampled_by(turn + bin - 1) - view.sampled_by(turn - 1));
      });
}

Picture draw_cumulative(const LengthData& data, Medium medium) {
  const LengthView view(data);
  // The curve is known at the end of each bin.
  const auto last = view.bin() - 1;
  return draw_by_turn(
      data, view, medium, "The share of games that are over", {"Games over by then (%)", 0, 100},
      static_cast<double>(last),
      [&](std::int64_t turn) { return 100 * view.exact_by(turn + last); },
      [&](std::int64_t turn) { return 100 * view.sampled_by(turn + last); });
}

}  // namespace ladders
