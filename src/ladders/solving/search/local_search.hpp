#pragma once

#include <span>

#include "ladders/solving/search/design_problem.hpp"
#include "ladders/solving/simulation/random.hpp"

namespace ladders {

/// The new jumps of a board, and how good it is.
struct ScoredJumps {
  std::vector<Jump> jumps;
  Score score;
};

/// One local search. Each step lifts a jump off the board, prices every place where it could go,
/// and puts it in the best of them. The jumps that it is given meet the standard, and so do all
/// that it finds.
class LocalSearch {
 public:
  LocalSearch(const DesignProblem& problem, Standard standard, std::vector<Jump> jumps,
              Random random, Work& work);

  void step();
  /// The best board that differs from the present one in one jump, of the few that are lifted.
  std::vector<Jump> best_neighbour();

  const ScoredJumps& best() const { return best_; }
  /// All the boards that were priced or solved, and those of them that were solved.
  std::int64_t boards_tried() const { return boards_tried_; }
  std::int64_t boards_solved() const { return boards_solved_; }

 private:
  struct Placement {
    Jump jump;
    Score score;
    /// Unless it was only priced.
    std::optional<Estimated> estimated;
  };
  /// The places for a lifted jump that are worth more than a price.
  struct Shortlist {
    /// From the best down.
    std::vector<Placement> priced;
    /// The best that meets the targets, if it would be the best board so far.
    std::optional<Jump> record;
    std::vector<Jump> unpriced;
  };

  void begin_with(std::vector<Jump> jumps);
  /// Solves the board with this jump besides `jumps_`, and keeps it if it is the best so far.
  Placement solve_with(Jump jump);
  Estimated solve();
  Jump lift(int index);
  void put(const Placement& placement);
  /// The best place for a jump of the kind of `lifted`; not its old one if it must move.
  Placement best_place(Jump lifted, bool must_move, double weight);
  Shortlist shortlist(Jump lifted, bool must_move, double weight);
  /// The squares on which to try beginning a jump.
  std::vector<Square> first_squares(const Model& model, const Flags& free);
  /// Keeps up to `count` of the items, chosen at random.
  template <class Item>
  void thin_out(std::vector<Item>& items, int count);

  const DesignProblem& problem_;
  const Goals& goals_;
  Standard standard_;
  Random random_;
  Work& work_;
  std::vector<Jump> jumps_;
  std::optional<JumpPattern> pattern_;
  /// Of the last board that was taken after a solve.
  Estimated known_;
  ScoredJumps best_;
  /// Since the last fresh start.
  double best_of_run_ = infinity;
  std::int64_t steps_without_gain_ = 0;
  std::int64_t boards_tried_ = 0;
  std::int64_t boards_solved_ = 0;
};

}  // namespace ladders
