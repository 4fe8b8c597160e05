#pragma once

#include "ladders/process/choice_graph.hpp"
#include "ladders/process/policy_table.hpp"

namespace ladders {

/// How surely a strategy is the best.
struct Proof {
  /// Whether each option that is not taken is worse by more than the error of the figures, or
  /// exactly as good. If not, some are within `tie_tolerance`, and a warning has said so.
  bool is_complete = true;
  bool is_in_fractions = false;
  /// About the share by which those options could shorten the game.
  double doubt = 0;
};

/// Whether options that tie in floating point are checked in fractions, which is slow.
enum class Ties { proven, trusted };

struct BestPlay {
  PolicyTable table;
  Proof proof;
};

/// The play of one player that has the greatest chance of finishing from every position and, of
/// those that have it, takes the fewest turns. Throws `TooLarge`.
BestPlay find_best_play(const ChoiceGraph& graph, bool fractions, Work& work,
                        Ties ties = Ties::proven);

}  // namespace ladders
