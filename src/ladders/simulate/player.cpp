#include "ladders/simulate/player.hpp"

#include <algorithm>

namespace ladders {
namespace {

constexpr std::uint32_t rolls_between_polls = 1 << 16;

}  // namespace

Player::Player(const Board& board, const Model* model, std::int64_t max_turns, Work& work)
    : board_(board),
      traps_(model != nullptr && !model->fate.always_finishes() ? model : nullptr),
      dice_(board.game().rules.dice),
      max_turns_(max_turns),
      work_(work) {}

void Player::finish_game(Piece piece, std::int64_t turns, Random& random, Tally& tally) const {
  for (std::uint32_t rolls = 1; piece.square != board_.last(); ++rolls) {
    if (piece.bonus == 0 && (is_stuck(piece.square) || turns >= max_turns_)) {
      ++(is_stuck(piece.square) ? tally.stuck : tally.capped);
      return;
    }
    if (rolls % rolls_between_polls == 0) work_.poll();
    const Roll roll = board_.play_roll(piece, dice_.draw(random));
    if (roll.jumped) ++tally.landings[board_.jump_at(roll.landed)];
    piece = roll.after;
    turns += piece.bonus == 0 ? 1 : 0;
  }
  tally.add_finished(turns);
}

bool Player::is_deadlocked(const std::vector<Square>& pieces) const {
  if (!std::ranges::all_of(pieces, [&](Square square) { return is_stuck(square); })) return false;
  if (!board_.game().rules.bump || pieces.size() == 1 || is_stuck(board_.home())) return true;
  // A bump would set a piece free, so the race is only surely dead if no piece can meet another.
  const auto is_pinned = [&](Square square) {
    return std::ranges::count(pieces, square) == 1 &&
           std::ranges::all_of(
               traps_->chain().row(traps_->game.state_of({square})),
               [&](Edge edge) { return traps_->game.piece(edge.to).square == square; });
  };
  return std::ranges::all_of(pieces, is_pinned);
}

void Player::play_race(std::vector<Square>& pieces, const DeadlockTest& slow_test, Random& random,
                       Tally& tally) const {
  if (std::ranges::count(pieces, board_.last()) > 0) return tally.add_finished(0);
  std::uint32_t rolls = 0;
  constexpr std::int64_t rounds_between_tests = 512;
  for (std::int64_t turns = 0, round = 1;; ++round) {
    const bool is_dead = is_deadlocked(pieces) ||
                         (round % rounds_between_tests == 0 && slow_test && slow_test(pieces));
    if (is_dead || turns >= max_turns_) {
      ++(is_dead ? tally.stuck : tally.capped);
      return;
    }
    for (Square& square : pieces) {
      Piece piece{square};
      do {
        if (++rolls % rolls_between_polls == 0) work_.poll();
        piece = board_.play_roll(piece, dice_.draw(random)).after;
        if (board_.bumps_on(piece.square))
          std::ranges::replace(pieces, piece.square, board_.home());
        square = piece.square;
      } while (piece.bonus > 0);
      ++turns;
      if (square == board_.last()) return tally.add_finished(turns);
    }
  }
}

}  // namespace ladders
