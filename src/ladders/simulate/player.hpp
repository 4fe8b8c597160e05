#pragma once

#include "ladders/game/model.hpp"
#include "ladders/simulate/random.hpp"
#include "ladders/simulate/sampler.hpp"
#include "ladders/simulate/tally.hpp"

namespace ladders {

/// Whether nobody can win a race with bumping, from a round that begins with pieces on these
/// squares.
using DeadlockTest = std::function<bool(const std::vector<Square>&)>;

/// The general kernel: plays by `Board::play_roll`, for any board, dice and number of players.
class Player {
 public:
  static constexpr std::int64_t side_by_side = 16;
  static constexpr std::int64_t rolls_between_polls = 1 << 16;
  static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

  /// `model` tells which pieces are stuck; without one they play on to `max_turns`.
  Player(const Board& board, const Model* model, std::int64_t max_turns, Work& work);

  /// Plays a game to its end, from a piece that has had `turns` whole turns. Returns the rolls
  /// made. At the first poll after `most_rolls`, the game is dropped and not counted.
  std::int64_t finish_game(Piece piece, std::int64_t turns, Random& random, Tally& tally,
                           std::int64_t most_rolls = unlimited) const;
  /// Plays whole games, several at a time, so that on a huge board their waits for memory overlap.
  void play_games(Square start, std::int64_t games, Random& random, Tally& tally) const;
  /// Plays a race, and counts its length in the turns of all players. Rolls are as in
  /// `finish_game`. `slow_test`, if there is one, is put only to races that have grown long.
  std::int64_t play_race(std::vector<Square>& pieces, const DeadlockTest& slow_test, Random& random,
                         Tally& tally, std::int64_t most_rolls = unlimited) const;

 private:
  struct Runner {
    Piece piece;
    std::int64_t turns = 0;
  };

  /// Plays one roll or, if the game has stopped, counts it and says so.
  bool roll_or_stop(Runner& runner, Random& random, Tally& tally) const;
  bool is_stuck(Square square) const {
    return traps_ != nullptr && !traps_->can_finish_from(square);
  }
  bool is_dead_end(Square square) const {
    return traps_ != nullptr && dead_ends_[traps_->game.state_of({square})];
  }
  /// Polls now and then, and says whether to go on.
  bool may_go_on(std::int64_t rolls, std::int64_t most_rolls) const;
  bool is_deadlocked(const std::vector<Square>& pieces) const;

  const Board& board_;
  /// Null if no piece can get stuck.
  const Model* traps_;
  Flags dead_ends_;
  Sampler dice_;
  std::int64_t max_turns_;
  Work& work_;
};

}  // namespace ladders
