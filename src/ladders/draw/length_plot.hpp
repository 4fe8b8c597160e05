#pragma once

#include <functional>
#include <span>

#include "ladders/draw/chart.hpp"
#include "ladders/draw/charts.hpp"

namespace ladders {

inline Paint median_paint() { return stroked(colors::orange, 2, 6); }
inline Paint mean_paint() { return stroked(colors::vermilion, 2); }

/// The distribution of a length, as an exact curve over the bars of a sample. It chooses the
/// stretch that it shows, in bins of a round width.
class LengthPlot {
 public:
  /// The curve and the sample must outlive the plot, and either may be missing.
  struct Data {
    /// The title of the axis.
    std::string unit;
    const LengthCurve& curve;
    /// Where the curve would end.
    double finishing_share = 1;
    std::span<const Simulation::Bin> sample;
    /// `1,000 games`; empty if none were played.
    std::string sample_name;
  };

  explicit LengthPlot(Data data);

  /// Adds an upright line, if the length is finite.
  void mark(std::string_view name, const Number& length, Paint paint);
  /// Both draw at the bottom of the picture: the chance of each length, or of that or less.
  void add_chances(Picture& picture, std::string title) const;
  void add_cumulative(Picture& picture, std::string title) const;

 private:
  struct Mark {
    LegendEntry entry;
    double turn;
  };
  /// The share that is over by a turn.
  using Share = std::function<double(std::int64_t)>;
  /// A bin's height, from such shares and its first turn.
  using Height = std::function<double(const Share&, std::int64_t)>;

  bool has_curve() const { return !data_.curve.empty(); }
  bool has_sample() const { return !data_.sample_name.empty(); }
  double exact_by(std::int64_t turn) const { return data_.curve.over_by(turn); }
  double sampled_by(std::int64_t turn) const;
  /// The curve has its point `offset` turns into each bin.
  void add(Picture& picture, Axis heights, double offset, const Height& height) const;

  Data data_;
  std::vector<Mark> marks_;
  std::int64_t first_;
  std::int64_t end_;
  std::int64_t bin_;
};

}  // namespace ladders
