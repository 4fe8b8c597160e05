#pragma once

#include "ladders/presentation/pictures/boards/heatmap.hpp"
#include "ladders/presentation/report/article.hpp"

namespace ladders {

/// A heatmap that the reader moves through the turns, and whose squares tell their figures.
struct Slider {
  const Heatmap& map;
  /// At least one.
  const std::vector<HeatFrame>& frames;
  /// By cell, what is said of it apart from its probability.
  std::vector<std::string> facts;
  /// How far it goes, and what the facts mean.
  std::string reach;
  std::string key;
};

void write_slider(Article& page, const Slider& slider);

}  // namespace ladders
