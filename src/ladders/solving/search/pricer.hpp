#pragma once

#include "ladders/solving/search/rerouting.hpp"

namespace ladders {

/// Prices one added jump. It sends what landed on its first square to its last, which is one bundle
/// for each state of that square outside jail.
class JumpPricer {
 public:
  /// Whether the shortcut applies to this game. If not, solve each board afresh.
  static bool suits(const Model& model);
  explicit JumpPricer(const SolvedBase& base);

  /// Chooses the first square, which takes a solve or two. No jump may begin or end there, and no
  /// effect stand there.
  void begin_on(Square from);
  /// No jump or effect may be on this square. Nothing if the update would lose digits, as it does
  /// when the new game is endless; then solve afresh.
  std::optional<Price> end_on(Square to) const;

 private:
  struct Landing {
    State from;
    State to;
    double probability;
  };

  /// Where the piece at this place among the states of a square would be, were it carried to `to`.
  State carried_to(Square to, State place) const {
    return to == model_.board().last() ? model_.finish() : model_.state_on(to) + place;
  }

  const Model& model_;
  Rerouting rerouting_;
  /// By square, the rolls that move onto it.
  std::vector<std::vector<Landing>> landings_;
};

}  // namespace ladders
