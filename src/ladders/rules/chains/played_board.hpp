#pragma once

#include <memory>

#include "ladders/process/policy_table.hpp"
#include "ladders/rules/chains/piece_numbering.hpp"

namespace ladders {

/// The best play of a piece by itself.
struct BestPolicy {
  /// With a piece placed on every square. On `hold`, the table is of a piece that is freed.
  PieceNumbering numbering;
  PolicyTable table;
};

struct WinningPolicy;

/// A board, and beside it what each seat plays. See `board_to_play` and `ready_to_race`.
class PlayedBoard : public Board {
 public:
  /// `best` is needed for the `played_action` of a seat that plays `best` or `fastest`.
  explicit PlayedBoard(Board board, std::optional<BestPolicy> best = std::nullopt);

  /// Makes it the board of a race of two, which follows this policy and its table. What a piece
  /// does then depends on the other, so no chain of one piece tells anything of the race.
  void play_to_win(std::shared_ptr<const WinningPolicy> policy, const PolicyTable& table) {
    winning_ = std::move(policy);
    played_lotteries_ = table.added_to(std::move(played_lotteries_));
  }
  /// Null unless that has been done.
  const WinningPolicy* winning() const { return winning_.get(); }
  SeatAims aims(std::size_t players) const {
    return aims_of_seats(game(), players, winning_ ? PlaysFor::win : PlaysFor::speed);
  }

  /// The board's lotteries, and then those of the strategies' plans.
  const Lotteries& played_lotteries() const { return played_lotteries_; }
  /// What a seat's strategy makes of the legal actions.
  const Action& played_action(Piece piece, Seat seat = 0) const {
    return offers_choices() ? played_lotteries_.actions()[chosen_action(piece, seat)]
                            : legal_actions(piece).front();
  }
  /// What an outcome of such an action means.
  const Outcome& played_outcome(OutcomeId outcome) const {
    return outcomes()[played_lotteries_.legal_outcome(outcome)];
  }

 private:
  std::uint32_t chosen_action(Piece piece, Seat seat) const;

  std::optional<BestPolicy> best_;
  std::shared_ptr<const WinningPolicy> winning_;
  Lotteries played_lotteries_;
  /// By the first option of a decision, what those two strategies play.
  std::vector<std::uint32_t> first_actions_;
  std::vector<std::uint32_t> random_actions_;
};

/// One seat's strategy, as the policy of a `LonePiece`.
template <Known K = Known::nothing>
struct SeatPolicy {
  const PlayedBoard& board;
  Seat seat = 0;

  const Lotteries& lotteries() const { return board.played_lotteries(); }
  const Action& action(Piece piece) const {
    return K == Known::plain ? board.usual_roll() : board.played_action(piece, seat);
  }
};

/// Whether there are choices, and some seat makes them by the best strategy of a piece alone.
bool is_played_best(const Board& board);

}  // namespace ladders
