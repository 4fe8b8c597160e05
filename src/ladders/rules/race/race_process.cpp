#include "ladders/rules/race/race_process.hpp"

#include "ladders/rules/race/winning_policy.hpp"

namespace ladders {

const Action& action_to_win(const PlayedBoard& board, const RacePosition& race) {
  const Action& first = board.legal_actions(race.moving_piece(board)).front();
  if (first.options == 1 && first.throws == 1) return first;
  const WinningPolicy& policy = *board.winning();
  return board.played_lotteries().actions()[policy.table.actions[policy.rank_of(race)]];
}

}  // namespace ladders
