#include "ladders/presentation/pictures/charts/length_bins.hpp"

#include <algorithm>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/presentation/wording/wording.hpp"

namespace ladders {
namespace {

double sampled_by(std::span<const Simulation::Bin> sample, std::int64_t turn) {
  const auto after = std::ranges::upper_bound(sample, turn, {}, &Simulation::Bin::turns);
  return after == sample.begin() ? 0 : std::prev(after)->cumulative;
}

std::int64_t bin_width_for(std::int64_t turns) {
  constexpr double most_bins = 170;
  return static_cast<std::int64_t>(
      round_step(std::max(1.0, static_cast<double>(turns) / most_bins)));
}

bool is_cut_short(const LengthCurve& curve, double finishing_share) {
  return !curve.empty() && curve.shares.back() < 0.9999 * finishing_share;
}

LengthBin bin_between(double before, double after, const TurnBins& bins) {
  return {(after - before) / static_cast<double>(bins.width), after, 1 - after};
}

}  // namespace

TurnBins TurnBins::covering(std::int64_t first, std::int64_t last) {
  const std::int64_t width = bin_width_for(last - first);
  return {first, width, first + ((last - first) / width + 1) * width};
}

TurnBins TurnBins::to_show(const LengthCurve& curve, double finishing_share,
                           std::span<const Simulation::Bin> sample) {
  const std::int64_t longest_sampled = sample.empty() ? 0 : sample.back().turns;
  const std::int64_t known = curve.empty() ? longest_sampled : curve.last_turn();
  const auto share = [&](std::int64_t turn) {
    return curve.empty() ? sampled_by(sample, turn) : curve.over_by(turn);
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
  const std::int64_t width =
      (bin_width_for(late + padding - begin) + curve.stride - 1) / curve.stride * curve.stride;
  TurnBins bins{begin / width * width, width, (late + padding) / width * width + width};
  if (is_cut_short(curve, finishing_share))
    bins.end = std::min(bins.end, std::max(known + 1, bins.first + width) / width * width);
  return bins;
}

BinnedLengths binned(const LengthCurve& curve, double finishing_share, const TurnBins& bins) {
  BinnedLengths lengths;
  if (curve.empty()) return lengths;
  bins.for_each([&](std::int64_t first, std::int64_t last) {
    LengthBin& bin =
        lengths.emplace_back(bin_between(curve.over_by(first - 1), curve.over_by(last), bins));
    if (last > curve.last_turn()) bin.going = undefined;
    if (last > curve.last_turn() && is_cut_short(curve, finishing_share))
      bin.chance = bin.over = undefined;
  });
  return lengths;
}

BinnedLengths binned(std::span<const Simulation::Bin> sample, const TurnBins& bins) {
  BinnedLengths lengths;
  if (sample.empty()) return lengths;
  bins.for_each([&](std::int64_t first, std::int64_t last) {
    lengths.push_back(bin_between(sampled_by(sample, first - 1), sampled_by(sample, last), bins));
  });
  return lengths;
}

}  // namespace ladders
