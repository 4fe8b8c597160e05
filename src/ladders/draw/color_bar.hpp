#pragma once

#include "ladders/draw/picture.hpp"
#include "ladders/options.hpp"

namespace ladders {

/// Turns probabilities into colours. Level 0 is for exactly zero, and looks like no other.
struct ColorBar {
  static constexpr int top_level = 128;

  ColorScale scale = ColorScale::log;
  double low = 1e-3;
  double high = 1;
  /// One dark blue, more or less opaque, to lay over a picture.
  bool is_overlay = false;

  int level(double probability) const;
  Color color(int level) const;
  /// For text on that colour.
  static Color ink(int level);
  /// Adds the bar, with its ticks and title, at the bottom of the picture.
  void add_to(Picture& picture, std::string_view title) const;

 private:
  /// From 0 at `low` to 1 at `high`.
  double position(double probability) const;
  std::vector<double> ticks() const;
};

}  // namespace ladders
