#pragma once

#include <algorithm>
#include <span>

#include "ladders/matrix.hpp"
#include "ladders/plot.hpp"
#include "ladders/presentation/pictures/picture.hpp"
#include "ladders/race.hpp"
#include "ladders/simulation.hpp"
#include "ladders/spectrum.hpp"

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
    const std::int64_t runs = std::min<std::int64_t>((turn + 1) / stride, std::ssize(shares));
    return runs == 0 ? 0 : shares[runs - 1];
  }
};

/// What the charts of a game's length are drawn from. Either of the last two may be missing.
struct LengthData {
  const Analysis& exact;
  const LengthCurve& curve;
  const Simulation* sample = nullptr;

  std::span<const Simulation::Bin> histogram() const {
    return sample != nullptr ? sample->histogram : std::span<const Simulation::Bin>();
  }
};

/// The mean length of a sample as it grew.
struct GrowingSample {
  struct Stage {
    /// Of those played so far, the games that finished.
    std::int64_t games = 0;
    double mean = 0;
  };

  std::vector<Stage> stages;
  std::uint64_t seed = 0;
  /// Of the games that finished.
  double stddev = 0;
  /// The games that were stopped, though they could have finished.
  std::int64_t capped = 0;
};

/// The first turn by which half of the games that finish are over, where that is known.
TurnCount median_if_finished(const Analysis& exact, const LengthCurve& curve);
/// A sentence, after a space, if some of the games played were cut short.
std::string capped_note(const Simulation* sample);

Picture draw_jumps(const Analysis& exact, const Simulation* sample, Medium medium = Medium::file);
/// The sample must have a stage.
Picture draw_convergence(const Analysis& exact, const GrowingSample& sample, ColorScale scale);
Picture draw_sweep(const Sweep& sweep);
/// A bar for each row, or for those at both ends.
Picture draw_sweep_bars(const Sweep& sweep);
/// The game as it is, in a sentence.
std::string baseline_note(const Sweep& sweep);
/// For a sweep of `Vary::players`.
Picture draw_player_sweep(const Sweep& sweep);
/// Either of the two may be missing.
Picture draw_race(const Race* solved, const Race* played);
/// Just how long it lasts. Somebody must be able to win.
Picture draw_rounds_for_page(const Race& race);
Picture draw_matrix(const TransitionMatrix& matrix);
Picture draw_spectrum(const Spectrum& spectrum, Medium medium = Medium::file);

}  // namespace ladders
