#pragma once

#include <span>

#include "ladders/chain/chain.hpp"
#include "ladders/game/board.hpp"
#include "ladders/search/pricer.hpp"
#include "ladders/simulate/random.hpp"

namespace ladders {

/// A request for a board, checked: what is fixed, what may move, and how a board is scored.
struct DesignProblem {
  /// The rules, and the jumps that stay.
  Game base;
  DesignOptions options;
  int new_ladders = 0;
  int new_snakes = 0;
  int max_span = 0;
  /// Squares on which no new jump may begin or end: those with effects or dice of their own, and
  /// those that an effect leads to.
  std::vector<Square> special_squares;

  /// Throws `InputError` for constraints that no board can meet.
  DesignProblem(const Board& board, DesignOptions request);

  bool has_target() const { return options.mean || options.stddev; }
  bool needs_stddev() const {
    return options.stddev || options.minimize == Statistic::stddev ||
           options.maximize == Statistic::stddev;
  }
  /// Lower is better. With a target, it is the larger of the misses.
  double score(Price price) const;
  bool is_reached(double score) const { return has_target() && score <= options.tolerance; }

  /// By square, whether a new jump may end there, given these jumps and the kept ones.
  Flags free_squares(std::span<const Jump> jumps) const;
  bool may_begin_on(Square square) const { return square != base.squares && square != base.start; }
  /// The lowest and the highest square on which such a jump from `from` may end.
  std::pair<Square, Square> ends_from(Square from, bool is_ladder) const;
  /// The new jumps, placed at random or, on a crowded board, packed; nothing if they did not fit.
  std::optional<std::vector<Jump>> place_jumps(Random& random) const;

 private:
  void keep_jumps(const Board& board);
  void list_special_squares(const Board& board);
  void check_goal() const;
  void check_not_held() const;
  void check_room() const;
  void check_reachable_mean() const;
  std::optional<std::vector<Jump>> try_placing(Random& random, bool packed) const;
};

}  // namespace ladders
