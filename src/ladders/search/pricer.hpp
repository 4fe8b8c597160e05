#pragma once

#include <memory>

#include "ladders/chain/system.hpp"
#include "ladders/game/model.hpp"

namespace ladders {

struct Price {
  double mean = 0;
  double stddev = 0;
};

/// Prices one added jump without solving afresh. The jump sends what landed on its first square to
/// its last, which changes I - Q by one rank for each count of bonus rolls (Sherman, Morrison and
/// Woodbury). After a solve or two for a first square, each last square costs a few operations.
class JumpPricer {
 public:
  /// Null where the update does not hold: under `undo`, or if some piece cannot finish.
  static std::unique_ptr<JumpPricer> create(const Model& model, bool with_stddev, Work& work);
  JumpPricer(const Model& model, bool with_stddev, Work& work);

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

  template <int Rank>
  std::optional<Price> update(Square to) const;
  /// (I - Q)^-1 times the values on the states that begin a turn.
  std::vector<double> totals_by_turn(std::vector<double> values);

  const Model& model_;
  bool with_stddev_;
  int rank_;
  System<double> system_;
  /// By square, the rolls that move onto it.
  std::vector<std::vector<Landing>> landings_;
  /// From each state, the expected turns left, and the expected sum of those over the turns left.
  std::vector<double> turns_;
  std::vector<double> summed_turns_;
  Square from_ = 0;
  /// The same two for the landings on `from_`, for each count of bonus rolls.
  std::vector<std::vector<double>> hits_;
  std::vector<std::vector<double>> summed_hits_;
};

}  // namespace ladders
