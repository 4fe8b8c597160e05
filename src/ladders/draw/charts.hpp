#pragma once

#include <algorithm>

#include "ladders/draw/picture.hpp"
#include "ladders/results.hpp"

namespace ladders {

constexpr double chart_width(Medium medium) { return medium == Medium::file ? 720 : phone_width; }

/// The exact share of all games that are over, after each run of `stride` turns from turn 0.
struct LengthCurve {
  std::int64_t stride = 1;
  std::vector<double> shares;

  bool empty() const { return shares.empty(); }
  std::int64_t last_turn() const { return stride * std::ssize(shares) - 1; }
  /// By the end of the last run that is over by this turn.
  double over_by(std::int64_t turn) const {
    const std::int64_t runs = std::min((turn + 1) / stride, std::ssize(shares));
    return runs == 0 ? 0 : shares[runs - 1];
  }
};

/// What the charts of a game's length are drawn from. Either of the last two may be missing.
struct LengthData {
  const Analysis& exact;
  const LengthCurve& curve;
  const Simulation* sample = nullptr;
};

/// The first turn by which half of the games that finish are over, where that is known.
TurnCount median_if_finished(const Analysis& exact, const LengthCurve& curve);
/// A sentence, after a space, if some of the games played were cut short.
std::string capped_note(const Simulation* sample);

Picture draw_length(const LengthData& data, Medium medium = Medium::file);
Picture draw_cumulative(const LengthData& data, Medium medium = Medium::file);
Picture draw_jumps(const Analysis& exact, const Simulation* sample, Medium medium = Medium::file);
Picture draw_sweep(const Sweep& sweep);
/// For a sweep of `Vary::players`.
Picture draw_player_sweep(const Sweep& sweep);
/// Either of the two may be missing.
Picture draw_race(const Race* solved, const Race* played);
Picture draw_matrix(const TransitionMatrix& matrix);
Picture draw_spectrum(const Spectrum& spectrum, Medium medium = Medium::file);

}  // namespace ladders
