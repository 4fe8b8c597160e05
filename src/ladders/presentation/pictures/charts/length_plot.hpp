#pragma once

#include "ladders/presentation/pictures/charts/chart.hpp"
#include "ladders/presentation/pictures/charts/length_bins.hpp"

namespace ladders {

inline Paint median_paint() { return stroked(colors::orange, 2, 6); }
inline Paint mean_paint() { return stroked(colors::vermilion, 2); }

/// The distribution of a length, as an exact curve over the bars of a sample; or those of several
/// games, with their samples as dots.
struct LengthPlot {
  /// Either of its lengths may be empty.
  struct Series {
    std::string name;
    BinnedLengths exact;
    BinnedLengths sampled;
  };
  struct Mark {
    LegendEntry entry;
    double turn;
  };

  /// The title of the axis.
  std::string unit = "Turns";
  TurnBins bins;
  std::vector<Series> series;
  /// `1,000 games`; empty if none were played.
  std::string sample_name;
  bool is_log = false;
  /// The chances at the ends of the upright axis. Unset: those that suit the curves.
  std::optional<std::pair<double, double>> chances;
  std::vector<Mark> marks;

  /// Of one curve or one sample or both, over the stretch that suits them.
  static LengthPlot of(const LengthCurve& curve, double finishing_share,
                       std::span<const Simulation::Bin> sample);

  /// Adds an upright line, if the length is finite.
  void mark(std::string_view name, const Number& length, Paint paint);
  /// Draws one figure of the bins, in percent, at the bottom of the picture.
  void add_to(Picture& picture, double LengthBin::*figure, std::string title) const;
};

/// Of the games that finish, as the curve is.
LengthPlot length_plot_of(const LengthData& data);
/// What a chart of one game's length must say of itself.
std::string length_note(const LengthData& data);
/// `kind` is `length` or `cumulative`. On a log scale, that shows the games that are not over.
Picture draw_lengths(PlotKind kind, const LengthPlot& plot, std::string caption, std::string note,
                     Medium medium = Medium::file);

/// The chances of each number of rounds in a race, solved or played.
LengthCurve curve_of_rounds(const Race* solved);
std::vector<Simulation::Bin> bins_of_rounds(const Race* played);

}  // namespace ladders
