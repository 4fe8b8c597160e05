#pragma once

#include "ladders/presentation/pictures/picture.hpp"

namespace ladders {

struct Axis {
  std::string title;
  /// At the left or the bottom, and at the other end.
  double first = 0;
  double last = 1;
  bool is_whole = false;
  /// Then both ends are above 0.
  bool is_log = false;

  /// From 0 at `first` to 1 at `last`.
  double position(double value) const;
  /// At most about `count` round values along it.
  std::vector<double> ticks(int count) const;
};

struct LegendEntry {
  std::string text;
  /// A filled paint is shown as a patch, and any other as a line.
  Paint paint;
};

/// Begins a part of the picture, at its bottom.
void add_panel_title(Picture& picture, std::string_view title);
/// Adds a key at the bottom of the picture, in as many rows as it needs.
void add_legend(Picture& picture, const std::vector<LegendEntry>& entries);

/// A pair of axes, with grid lines and titles, added at the bottom of a picture.
class Axes {
 public:
  /// Without a height, the plot is square.
  Axes(Picture& picture, Axis x, Axis y, std::optional<double> height);

  Point at(double x, double y) const { return box_.at(x_.position(x), 1 - y_.position(y)); }
  /// The same for a height that may lie beyond the axis, or be 0 on a logarithmic one.
  Point clamped(double x, double y) const { return at(x, std::clamp(y, y_.first, y_.last)); }
  bool shows(double y) const { return y >= y_.first && y <= y_.last; }
  /// A line through points of the data. It breaks where it leaves the plot, and where a height has
  /// no place on the axis.
  void add_curve(Picture& picture, const std::vector<Point>& data, const Paint& paint) const;
  /// The box between two points of the data.
  Box between(double x0, double y0, double x1, double y1) const;
  const Box& box() const { return box_; }

 private:
  Axis x_;
  Axis y_;
  Box box_;
};

struct Bar {
  std::string label;
  /// If it is not finite, there is only the note.
  double value = 0;
  /// After the bar.
  std::string note;
  Color color = colors::blue;
  /// A thin second bar, over the first.
  std::optional<double> sampled;
  /// Its label takes its colour, as the bar may be too short to show it.
  bool is_marked = false;
};

/// Adds horizontal bars, over an axis that holds 0, all the values and at least `reach`.
void add_bars(Picture& picture, const std::vector<Bar>& bars, std::string_view axis_title,
              double reach = 0);

}  // namespace ladders
