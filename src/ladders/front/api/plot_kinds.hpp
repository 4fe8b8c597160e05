#pragma once

// The kinds of `plot` that have a file of their own. The options have been checked for their kind.

#include "ladders/presentation/pictures/boards/heatmap.hpp"
#include "ladders/solving/analysis/solved_game.hpp"

namespace ladders {

/// A picture is the same each time unless a seed says otherwise.
inline std::uint64_t seed_of(const PlotOptions& options) { return options.seed.value_or(1); }

/// `length` or `cumulative`, of one game.
Picture plot_length(SolvedGame& game, const PlotOptions& options);
Picture plot_team_length(const Game& game, const PlotOptions& options, Work& work);
/// The same of `others` too, or of each change that `vary` makes.
Picture plot_compared_lengths(const Game& game, const PlotOptions& options, Work& work);
Picture plot_convergence(SolvedGame& game, const PlotOptions& options);
/// `visits` or `remaining`.
Picture plot_square_figures(SolvedGame& game, const PlotOptions& options);
Picture plot_own_values(const Game& game, const PlotOptions& options);
/// What draws each frame of a heatmap of turns, whose chances are all computed at once.
std::vector<std::function<Picture()>> heatmap_frames(SolvedGame& game, const PlotOptions& options);

}  // namespace ladders
