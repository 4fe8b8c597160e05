#pragma once

#include <span>

#include "ladders/search/design_problem.hpp"

namespace ladders {

/// The new jumps of a board, and its score: infinite if it may never end.
struct Layout {
  std::vector<Jump> jumps;
  double score = infinity;
};

/// One local search. Each step lifts a jump off the board, prices every place where it could go,
/// and puts it in the best of them.
class LocalSearch {
 public:
  LocalSearch(const DesignProblem& problem, std::vector<Jump> jumps, Random random, Work& work);

  void step();
  const Layout& best() const { return best_; }
  std::int64_t boards_tried() const { return boards_tried_; }

 private:
  struct Placement {
    Jump jump;
    double score = infinity;
  };

  Game game_with(std::span<const Jump> jumps) const;
  double solve(std::span<const Jump> jumps);
  void adopt(std::vector<Jump> jumps, std::optional<double> score);
  /// The best place for a jump of the kind of `lifted` beside `others`; not its old one if it must
  /// move.
  Placement best_place(std::vector<Jump> others, Jump lifted, bool must_move);
  /// Keeps up to `count` of the items, chosen at random.
  template <class Item>
  void thin_out(std::vector<Item>& items, int count);

  const DesignProblem& problem_;
  Random random_;
  Work& work_;
  std::vector<Jump> jumps_;
  Layout best_;
  /// Since the last fresh start.
  double best_of_run_ = infinity;
  std::int64_t steps_without_gain_ = 0;
  std::int64_t boards_tried_ = 0;
};

}  // namespace ladders
