#pragma once

#include "ladders/process/policy_iteration.hpp"
#include "ladders/rules/chains/played_board.hpp"

namespace ladders {

/// Of a board that has choices.
std::pair<BestPolicy, Proof> find_best_policy(const Board& board, bool fractions, Work& work,
                                              Ties ties = Ties::proven);

/// Throws `InputError` unless the game names one strategy for all, or one for each seat.
void check_strategy_count(const Game& game, std::size_t players);
/// Throws `InputError` if so many players would need `TeamBoard`, which a `PlayedBoard` lacks.
void require_lone_pieces(const Game& game, std::size_t players);
/// The board, ready to be played by the strategies that its game names, for so many `players`.
PlayedBoard ready_to_play(Board board, bool fractions, Work& work, std::size_t players = 1,
                          Ties ties = Ties::proven);
/// The same from a game, with the warnings of `Board`.
inline PlayedBoard board_to_play(const Game& game, bool fractions, Work& work,
                                 std::size_t players = 1) {
  return ready_to_play(Board(game, work), fractions, work, players);
}
/// The same for `Board::if_sound`.
std::optional<PlayedBoard> board_if_sound(const Game& game, bool fractions, Work& work,
                                          Ties ties = Ties::proven);

}  // namespace ladders
