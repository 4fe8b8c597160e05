#pragma once

#include "ladders/base/work/work.hpp"
#include "ladders/plot.hpp"

namespace ladders {

/// The games that share a chart.
struct ComparedGames {
  struct Entry {
    /// What sets it apart.
    std::string label;
    Game game;
    /// Unset for one piece alone.
    std::optional<int> players;
  };

  /// What they have in common, and which were left out.
  std::string caption;
  std::string note;
  std::vector<Entry> entries;
};

/// `game` with `options.others`, or under each change of `options.vary`. Throws `InputError` if
/// they are too many.
ComparedGames compared_games(const Game& game, const PlotOptions& options, Work& work);

}  // namespace ladders
