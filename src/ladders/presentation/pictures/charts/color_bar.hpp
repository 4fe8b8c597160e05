#pragma once

#include "ladders/plot.hpp"
#include "ladders/presentation/pictures/charts/chart.hpp"

namespace ladders {

/// Turns values into colours. Level 0 is grey, and looks like no other.
struct ColorBar {
  static constexpr int top_level = 128;
  static constexpr int infinite_level = top_level + 1;

  ColorScale scale = ColorScale::log;
  double low = 1e-3;
  double high = 1;
  /// One dark blue, more or less opaque, to lay over a picture.
  bool is_overlay = false;
  /// If it is not empty, grey is for NaN and has this name. Otherwise it is for a probability of 0.
  std::string_view name_of_none;
  /// Whether some values lie below `low`, and whether some are infinite.
  bool has_lower = true;
  bool has_infinite = false;
  /// A scale on which no value lies is not drawn.
  bool has_ramp = true;

  /// From the least of the values to the greatest, unless `range` says otherwise. Throws
  /// `InputError` on a range that does not suit the scale.
  static ColorBar for_values(const std::vector<double>& values, ColorScale scale,
                             std::optional<std::pair<double, double>> range = {});
  /// Throws `InputError` unless `range` is of probabilities.
  static ColorBar for_probabilities(ColorScale scale,
                                    std::optional<std::pair<double, double>> range);

  int level(double value) const;
  Color color(int level) const;
  /// For text on that colour.
  static Color ink(int level);
  /// Adds the bar, with its ticks and title, at the bottom of the picture.
  void add_to(Picture& picture, std::string_view title) const;

 private:
  Axis axis() const { return {.first = low, .last = high, .is_log = scale == ColorScale::log}; }
};

}  // namespace ladders
