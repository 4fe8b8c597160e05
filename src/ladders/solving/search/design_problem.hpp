#pragma once

#include <span>

#include "ladders/markov/chain/chain.hpp"
#include "ladders/solving/search/estimate.hpp"
#include "ladders/solving/search/kindness.hpp"
#include "ladders/solving/search/tidiness.hpp"

namespace ladders {

/// As many ladders, and as many snakes, as look right on a game's board.
int usual_jump_count(const Game& game, Placed place = Placed::jumps);

/// A request for a board, checked: what is fixed, what may move, and how a board is scored.
struct DesignProblem {
  /// The rules, and the jumps that stay.
  Game base;
  DesignOptions options;
  Goals goals;
  /// The jumps that the board is to have, and those of them that are new.
  JumpCounts wanted;
  JumpCounts movable;
  int max_span = 0;
  /// Squares on which no new jump may begin or end: those with effects or dice of their own, and
  /// those that an effect leads to.
  std::vector<Square> special_squares;
  /// Whether the players' pieces act on each other, which `estimate` does not see.
  bool pieces_meet = false;
  /// The highest that is worth trying.
  Standard first_standard = Standard::varied;

  /// Throws `InputError` for constraints that no board can meet.
  DesignProblem(const Board& board, const DesignOptions& request);

  /// The game with these new jumps, and the same with effects for them if that is what is placed.
  Game game_with(std::span<const Jump> jumps) const;
  Game result_with(std::span<const Jump> jumps) const;
  /// The same as one piece can play it alone: by the first seat's strategy, and with missed turns
  /// in place of being held.
  Game solo_game_with(std::span<const Jump> jumps) const;
  /// Its figures, scaled as the last call of `correct` asks.
  Estimated estimate_with(std::span<const Jump> jumps, Work& work) const;
  /// Scales all estimates from now on, so that they give the true figures of these jumps.
  void correct(std::span<const Jump> jumps, const Figures& truth, Work& work);

  /// By square, whether a new jump may end there, given these jumps and the kept ones.
  Flags free_squares(std::span<const Jump> jumps) const;
  bool may_begin_on(Square square) const { return square != base.squares && square != base.start; }
  bool is_kind() const { return options.layout != JumpLayout::any; }
  /// Given these jumps, the kept ones and the effects. Nothing if the board need not be kind.
  std::optional<SetbackRoom> setback_room(std::span<const Jump> jumps) const;
  /// The lowest and the highest square on which such a jump from `from` may end.
  std::pair<Square, Square> ends_from(Square from, bool is_ladder, Standard standard) const;
  /// With the kept jumps alone; nothing for `Standard::any`.
  std::optional<JumpPattern> pattern_for(Standard standard) const;

 private:
  void choose_counts();
  void keep_jumps(const Board& board);
  void list_special_squares(const Board& board);
  void set_solo_game();
  void check_not_held() const;
  void check_room() const;
  void check_reachable_mean() const;

  std::vector<Arrow> arrows_;
  Game solo_;
  Figures scales_{1, 1, 1};
};

}  // namespace ladders
