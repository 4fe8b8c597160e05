#include <algorithm>
#include <cmath>

#include "ladders/base/words/words.hpp"
#include "ladders/presentation/pictures/charts/length_plot.hpp"
#include "ladders/presentation/wording/wording.hpp"

namespace ladders {

LengthPlot length_plot_of(const LengthData& data) {
  const Analysis& exact = data.exact;
  LengthPlot plot = LengthPlot::of(data.curve, exact.finish_probability.value(), data.histogram());
  if (data.sample != nullptr) plot.sample_name = counted(data.sample->games, "game");
  const std::string condition = must_finish(exact) ? "" : " if finished";
  if (exact.shape && exact.shape->mode)
    plot.mark("Mode" + condition, static_cast<double>(*exact.shape->mode),
              stroked(colors::ink, 2, 2));
  if (const auto median = median_if_finished(exact, data.curve))
    plot.mark("Median" + condition, static_cast<double>(*median), median_paint());
  if (exact.moments) plot.mark("Mean" + condition, exact.moments->mean_if_finished, mean_paint());
  return plot;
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

Picture draw_lengths(PlotKind kind, const LengthPlot& plot, std::string caption, std::string note,
                     Medium medium) {
  struct Words {
    const char* title;
    double LengthBin::*figure;
    const char* axis;
  };
  const auto [title, figure, axis] =
      kind == PlotKind::length
          ? Words{"How long a game lasts", &LengthBin::chance, "Games of this length"}
      : plot.is_log
          ? Words{"The share of games that are not over", &LengthBin::going,
                  "Games not over by then"}
          : Words{"The share of games that are over", &LengthBin::over, "Games over by then"};
  Picture picture(medium, chart_width(medium), {title, std::move(caption), std::move(note)});
  plot.add_to(picture, figure, fmt::format("{} (%{})", axis, plot.is_log ? ", log scale" : ""));
  return picture;
}

}  // namespace ladders
