#include <cmath>

#include "ladders/base/words/words.hpp"
#include "ladders/presentation/pictures/charts/length_plot.hpp"
#include "ladders/presentation/wording/wording.hpp"

namespace ladders {
namespace {

std::string convergence_note(const Analysis& exact, const GrowingSample& sample) {
  std::string note =
      "For any one number of games, about 95% of samples have their mean in the band.";
  if (!must_finish(exact))
    note += " Only the games that finish count, and the band is from their spread in the sample.";
  if (sample.capped > 0)
    note += fmt::format(" The sample falls short, as it stopped {}.",
                        counted(sample.capped, "very long game"));
  return note;
}

}  // namespace

Picture draw_convergence(const Analysis& exact, const GrowingSample& sample, ColorScale scale) {
  constexpr double normal_95 = 1.959964;
  const double mean = exact.moments->mean_if_finished.value();
  const double stddev =
      must_finish(exact) ? exact.moments->stddev.value() : std::fmax(sample.stddev, 0);
  const auto& [games, last_mean] = sample.stages.back();
  // The band would dwarf the rest over the first few games.
  const std::int64_t fewest = std::clamp<std::int64_t>(
      games / (scale == ColorScale::log ? 10 : 100), 1, scale == ColorScale::log ? 10 : games);
  std::vector<Point> curve;
  double reach = mean > 0 ? mean / 100 : 1;
  const auto half_band = [&](double count) { return normal_95 * stddev / std::sqrt(count); };
  for (const GrowingSample::Stage& stage : sample.stages) {
    if (stage.games < fewest) continue;
    curve.push_back({static_cast<double>(stage.games), stage.mean});
    reach = std::max({reach, std::abs(stage.mean - mean), half_band(curve.back().x)});
  }

  Picture picture(Medium::file, chart_width(Medium::file),
                  {"The sample mean closes in on the exact one", game_caption(exact.game, exact.at),
                   convergence_note(exact, sample)});
  const Paint curve_paint = stroked(colors::blue, 2);
  add_legend(picture,
             {{fmt::format("Mean so far: {} after {}, with seed {}", grouped_decimal(last_mean, 5),
                           counted(games, "game"), sample.seed),
               curve_paint},
              {"Exact mean " + grouped_decimal(mean, 5), mean_paint()},
              {"95% confidence band", filled(colors::pale_sky)}});
  const Axis counts{scale == ColorScale::log ? "Games (log scale)" : "Games", curve.front().x,
                    std::max(curve.back().x, curve.front().x + 1), true, scale == ColorScale::log};
  const Axes axes(picture, counts,
                  {"Mean length (turns)", std::max(mean - 1.05 * reach, 0.0), mean + 1.05 * reach},
                  picture.width / 2);
  Path band{{}, filled({colors::pale_sky.rgb, 0.7})};
  for (const Point point : curve) {
    band.points.push_back(axes.clamped(point.x, mean + half_band(point.x)));
    band.points.insert(band.points.begin(), axes.clamped(point.x, mean - half_band(point.x)));
  }
  picture.add(std::move(band));
  picture.add_line(axes.at(counts.first, mean), axes.at(counts.last, mean), mean_paint());
  axes.add_curve(picture, curve, curve_paint);
  return picture;
}

}  // namespace ladders
