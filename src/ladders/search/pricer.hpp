#pragma once

#include "ladders/search/rerouting.hpp"

namespace ladders {

/// Prices one added jump. It sends what landed on its first square to its last, which is one bundle
/// for each count of bonus rolls.
class JumpPricer {
 public:
  /// Whether it can price this game: not under `undo`, or if some piece cannot finish.
  static bool suits(const Model& model);
  explicit JumpPricer(const SolvedBase& base);

  /// No jump may begin or end on this square.
  void begin_on(Square from);
  /// No jump may begin on this square. Nothing if the update would lose digits, as it does when the
  /// new game is endless; then solve afresh.
  std::optional<Price> end_on(Square to) const;

 private:
  struct Landing {
    State from;
    int bonus;
    double probability;
  };

  const Model& model_;
  int bonus_levels_;
  Rerouting rerouting_;
  /// By square, the rolls that move onto it.
  std::vector<std::vector<Landing>> landings_;
};

}  // namespace ladders
