#pragma once

#include "ladders/draw/heatmap.hpp"
#include "ladders/results.hpp"

namespace ladders {

/// All that a report tells. A part that would have taken too long is missing, and the page says so.
struct Story {
  Game game;
  Analysis exact;
  std::vector<double> cumulative;
  std::optional<Simulation> sample;
  std::vector<HeatFrame> frames;
  std::vector<Race> races;
  std::optional<Sweep> removals;
  std::optional<Spectrum> spectrum;
};

/// One HTML file that needs nothing else.
std::string report_page(const Story& story);

/// The heatmap with its slider, and the data that the page's script moves it by.
std::string slider_html(const Story& story);

}  // namespace ladders
