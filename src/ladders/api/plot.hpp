#pragma once

#include "ladders/draw/picture.hpp"
#include "ladders/game/model.hpp"

namespace ladders {

/// The picture that `plot` writes for one frame, before it is encoded.
Picture draw_plot(const Game& game, const PlotOptions& options, Work& work);

/// The exact share of games over by each turn, as far as a chart needs; empty if over `budget`.
std::vector<double> cumulative_for_chart(const Model& model, double budget, Work& work);

}  // namespace ladders
