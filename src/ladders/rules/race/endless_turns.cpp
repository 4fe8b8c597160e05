#include "ladders/rules/race/endless_turns.hpp"

#include "ladders/base/words/words.hpp"
#include "ladders/rules/board/endless_play.hpp"
#include "ladders/rules/race/roll_ends.hpp"

namespace ladders {
namespace {

/// The squares among which so many other pieces, standing still, could keep a seat's turn going:
/// each roll either ends in mid-turn on one of them, or earns a bonus and is sent back.
std::set<Square> squares_that_keep_rolling(const PlayedBoard& board, Seat seat,
                                           std::size_t others) {
  RollEnds roll_ends(board, seat);
  const auto can_be_kept_rolling = [&](Square square, const auto& is_among_them) {
    std::set<Square> blocked;
    for (const RollEnd& end : roll_ends.of(Band::piece(square, 1))) {
      if (!end.piece.begins_turn() && is_among_them(end.piece.square())) continue;
      if (!end.outcome.rolls_again || !end.meeting) return false;
      blocked.insert(end.piece.square());
    }
    return blocked.size() <= others;
  };
  std::set<Square> squares;
  for (Square square = std::min(board.home(), 0); square < board.last(); ++square) {
    if (!board.is_hold(square) && can_be_kept_rolling(square, [](Square) { return true; }))
      squares.insert(square);
  }
  // Strike out squares from which the turn can end, until none is left that can.
  for (std::size_t size = 0; size != squares.size();) {
    size = squares.size();
    for (const Square square : std::vector(squares.rbegin(), squares.rend())) {
      if (!can_be_kept_rolling(square, [&](Square end) { return squares.contains(end); }))
        squares.erase(square);
    }
  }
  return squares;
}

}  // namespace

void refuse_endless_turns_in_race(const PlayedBoard& board, std::size_t players) {
  const Game& game = board.game();
  // Otherwise every square has a roll that ends the turn even if it is taken back.
  const bool may_be_endless = game.rules.occupied == Occupied::back && players > 1 &&
                              !game.rules.roll_again.empty() && !game.rules.streak_limit &&
                              !board.is_plain();
  // A winning policy has been checked already.
  if (!may_be_endless || board.winning() != nullptr) return;
  for (const Seat seat : seat_of_each_strategy(game)) {
    const std::set<Square> squares = squares_that_keep_rolling(board, seat, players - 1);
    if (!squares.empty())
      fail(
          "`occupied`: a turn could never end, as a piece on {} could be sent back and roll again "
          "for ever; set `streak_limit`, or change the dice there",
          listed_squares(squares));
  }
}

}  // namespace ladders
