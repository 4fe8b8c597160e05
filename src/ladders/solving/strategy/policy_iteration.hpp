#pragma once

#include "ladders/rules/board/board.hpp"

namespace ladders {

/// How surely a strategy is the best.
struct Proof {
  /// Whether each option that is not taken is worse by more than the error of the figures, or
  /// exactly as good. If not, some are within `tie_tolerance`, and a warning has said so.
  bool is_complete = true;
  bool is_in_fractions = false;
  /// About the share by which those options could shorten the game.
  double doubt = 0;
};

/// Has a board that `needs_policy` follow the best strategy. All its seats must play alike.
Proof find_best_strategy(Board& board, bool fractions, Work& work);

/// Throws `InputError` unless the game names one strategy for all, or one for each seat.
void check_strategy_count(const Game& game, std::size_t players);
/// The board, ready to be played by the strategies that its game names, for so many `players`.
Board ready_to_play(Board board, bool fractions, Work& work, std::size_t players = 1);
/// The same from a game, with the warnings of `Board`.
inline Board board_to_play(const Game& game, bool fractions, Work& work, std::size_t players = 1) {
  return ready_to_play(Board(game, work), fractions, work, players);
}
/// The same for `Board::if_sound`.
std::optional<Board> board_if_sound(const Game& game, bool fractions, Work& work);

}  // namespace ladders
