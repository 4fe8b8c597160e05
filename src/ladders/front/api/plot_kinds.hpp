#pragma once

// The kinds of `plot` that have a file of their own. The options have been checked for their kind.

#include "ladders/presentation/pictures/boards/heatmap.hpp"
#include "ladders/solving/analysis/solved_game.hpp"

namespace ladders {

/// A picture is the same each time unless a seed says otherwise.
inline std::uint64_t seed_of(const PlotOptions& options) { return options.seed.value_or(1); }

/// `length` or `cumulative`, of one game.
Picture plot_length(SolvedGame& game, const PlotOptions& options);
/// The same of `others` too, or of each change that `vary` makes.
Picture plot_compared_lengths(const Game& game, const PlotOptions& options, Work& work);
Picture plot_convergence(SolvedGame& game, const PlotOptions& options);
/// `visits` or `remaining`.
Picture plot_square_figures(SolvedGame& game, const PlotOptions& options);
Picture plot_own_values(const Game& game, const PlotOptions& options);

/// The frames of a heatmap of turns, all computed at once and drawn on demand.
class HeatmapFrames {
 public:
  HeatmapFrames(SolvedGame& game, const PlotOptions& options);

  std::size_t count() const { return frames_.size(); }
  Picture draw(std::size_t frame) const {
    return draw_heatmap(game_, caption_, layout_, cells_, frames_[frame], bar_, backdrop_);
  }

 private:
  const Game& game_;
  std::string caption_;
  BoardLayout layout_;
  std::vector<BoardLayout::Cell> cells_;
  ColorBar bar_;
  std::optional<Backdrop> backdrop_;
  std::vector<HeatFrame> frames_;
};

}  // namespace ladders
