#include "ladders/simulate/player.hpp"

#include <algorithm>

namespace ladders {

Player::Player(const Board& board, const Model* model, std::int64_t max_turns, Work& work)
    : board_(board),
      traps_(model != nullptr && !model->fate.always_finishes() ? model : nullptr),
      dead_ends_(traps_ != nullptr ? traps_->dead_ends() : Flags()),
      dice_(board.game().rules.dice),
      max_turns_(max_turns),
      work_(work) {}

[[gnu::always_inline]] inline bool Player::roll_or_stop(Runner& runner, Random& random,
                                                        Tally& tally) const {
  auto& [piece, turns] = runner;
  if (piece.square == board_.last()) {
    tally.add_finished(turns);
    return true;
  }
  if (piece.bonus == 0 && (is_dead_end(piece.square) || turns >= max_turns_)) {
    ++(is_stuck(piece.square) ? tally.stuck : tally.capped);
    return true;
  }
  const Roll roll = board_.play_roll(piece, dice_.draw(random));
  // Without a branch on the jump, which no processor could predict.
  if (!tally.landings.empty())
    tally.landings[std::max(board_.jump_at(std::max(roll.landed, 0)), 0)] += roll.jumped ? 1 : 0;
  piece = roll.after;
  turns += piece.bonus == 0 ? 1 : 0;
  board_.prefetch(piece.square);
  return false;
}

inline bool Player::may_go_on(std::int64_t rolls, std::int64_t most_rolls) const {
  if (rolls % rolls_between_polls != 0) return true;
  work_.poll();
  return rolls < most_rolls;
}

std::int64_t Player::finish_game(Piece piece, std::int64_t turns, Random& random, Tally& tally,
                                 std::int64_t most_rolls) const {
  Runner runner{piece, turns};
  std::int64_t rolls = 0;
  while (!roll_or_stop(runner, random, tally)) {
    if (!may_go_on(++rolls, most_rolls)) break;
  }
  return rolls;
}

[[gnu::flatten]] void Player::play_games(Square start, std::int64_t games, Random& random,
                                         Tally& tally) const {
  std::vector<Runner> runners(std::min(games, side_by_side), Runner{{start}});
  games -= std::ssize(runners);
  for (std::int64_t rolls = 1; !runners.empty(); ++rolls) {
    if (rolls % rolls_between_polls == 0) work_.poll();
    for (auto i = runners.size(); i-- > 0;) {
      if (!roll_or_stop(runners[i], random, tally)) continue;
      runners[i] = games > 0 ? Runner{{start}} : runners.back();
      if (games-- <= 0) runners.pop_back();
    }
  }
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

// A call of `play_roll` that is not inlined doubles the time.
[[gnu::flatten]] std::int64_t Player::play_race(std::vector<Square>& pieces,
                                                const DeadlockTest& slow_test, Random& random,
                                                Tally& tally, std::int64_t most_rolls) const {
  if (std::ranges::count(pieces, board_.last()) > 0) {
    tally.add_finished(0);
    return 0;
  }
  std::int64_t rolls = 0;
  constexpr std::int64_t rounds_between_tests = 512;
  for (std::int64_t turns = 0, round = 1;; ++round) {
    const bool is_dead = is_deadlocked(pieces) ||
                         (round % rounds_between_tests == 0 && slow_test && slow_test(pieces));
    if (is_dead || turns >= max_turns_) {
      ++(is_dead ? tally.stuck : tally.capped);
      return rolls;
    }
    for (Square& square : pieces) {
      Piece piece{square};
      do {
        if (!may_go_on(++rolls, most_rolls)) return rolls;
        piece = board_.play_roll(piece, dice_.draw(random)).after;
        if (board_.bumps_on(piece.square))
          std::ranges::replace(pieces, piece.square, board_.home());
        square = piece.square;
      } while (piece.bonus > 0);
      ++turns;
      if (square == board_.last()) {
        tally.add_finished(turns);
        return rolls;
      }
    }
  }
}

}  // namespace ladders
