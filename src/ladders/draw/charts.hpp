#pragma once

#include "ladders/draw/picture.hpp"
#include "ladders/results.hpp"

namespace ladders {

inline constexpr double chart_width = 720;

/// What the charts of a game's length are drawn from. Either of the last two may be missing.
struct LengthData {
  const Game& game;
  const Analysis& exact;
  /// The exact share of games over by each turn from 0.
  const std::vector<double>& cumulative;
  const Simulation* sample = nullptr;
};

Picture draw_length(const LengthData& data, double width = chart_width);
Picture draw_cumulative(const LengthData& data, double width = chart_width);
Picture draw_jumps(const Game& game, const std::vector<JumpFigures>& jumps,
                   const Simulation* sample, double width = chart_width);
Picture draw_sweep(const Sweep& sweep, double width = chart_width);
Picture draw_matrix(const TransitionMatrix& matrix);
Picture draw_spectrum(const Spectrum& spectrum, double width = 600);

}  // namespace ladders
