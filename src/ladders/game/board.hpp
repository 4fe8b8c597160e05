#pragma once

#include <algorithm>

#include "ladders/base/work.hpp"
#include "ladders/results.hpp"

namespace ladders {

/// All that the rules need to know of a piece.
struct Piece {
  Square square = 0;
  /// Bonus rolls earned so far this turn, so 0 between turns. Without a streak limit, at most 1.
  int bonus = 0;
  /// Where this turn began, if there are bonus rolls that `undo` may take back; otherwise 0.
  Square origin = 0;

  bool operator==(const Piece&) const = default;
};

struct Roll {
  Piece after;
  /// Before any jump or penalty.
  Square landed;
  RollEvent event;
  /// Whether it took the jump that begins on `landed`.
  bool jumped = false;
};

/// A checked game, ready to play.
class Board {
 public:
  static constexpr int no_jump = -1;

  explicit Board(const Game& game);
  /// Also warns if jumps chain and the game does not say whether they should.
  Board(const Game& game, Work& work);

  const Game& game() const { return game_; }
  Square last() const { return game_.squares; }
  std::size_t face_count() const { return faces_.size(); }
  int face_value(std::size_t face) const { return faces_[face].value; }
  bool undoes_turns() const { return undoes_turns_; }
  /// How many values `Piece::bonus` takes.
  int bonus_levels() const {
    return game_.rules.roll_again.empty() ? 1 : game_.rules.streak_limit.value_or(2);
  }
  /// Where a piece is before the game: waiting, or on the start.
  Square home() const { return game_.rules.enter_on.empty() ? game_.start : waiting_square; }
  /// The square asked about with `--at`, checked; or else `home`.
  Square placed(std::optional<Square> at) const;

  /// The index in `game().jumps` of the jump that begins on a square.
  int jump_at(Square square) const { return jump_at_[square]; }
  /// The jump that is taken straight after this one.
  int next_jump(int jump) const {
    return game_.rules.chain_jumps.value_or(true) ? jump_at_[game_.jumps[jump].to] : no_jump;
  }
  /// Where a piece that moves onto a square comes to rest.
  Square end_of(Square square) const { return end_of_[square]; }
  /// Starts loading what the next roll from a square will read.
  void prefetch(Square square) const {
    const Square ahead = std::clamp(square + 4, 0, last());
    __builtin_prefetch(&end_of_[ahead]);
    __builtin_prefetch(&jump_at_[ahead]);
  }
  /// Turns a tally of landings on each jump into a tally of uses, in which each link counts.
  template <class T>
  void credit_chained_jumps(std::vector<T>& tally) const {
    for (auto link = links_.rbegin(); link != links_.rend(); ++link)
      tally[next_jump(*link)] += tally[*link];
  }

  /// The rules of one roll. The chain, `play` and the simulator all come from this.
  Roll play_roll(Piece piece, std::size_t face_index) const {
    const Face face = faces_[face_index];
    if (!face.rolls_again) return move_or_enter(piece.square, face);
    const Square origin = piece.bonus > 0 ? piece.origin : piece.square;
    const auto& limit = game_.rules.streak_limit;
    if (piece.bonus + 1 == limit) {
      const Square penalised =
          game_.rules.streak_penalty == StreakPenalty::restart ? home() : piece.square;
      return {{undoes_turns_ ? origin : penalised}, piece.square, RollEvent::penalty};
    }
    Roll roll = move_or_enter(piece.square, face);
    if (roll.after.square != last()) {
      roll.after.bonus = limit ? piece.bonus + 1 : 1;
      roll.after.origin = undoes_turns_ ? origin : 0;
    }
    return roll;
  }

  /// Whether a roll that ends on `square` sends the other pieces there home.
  bool bumps_on(Square square) const {
    return game_.rules.bump && square != game_.start && square != waiting_square;
  }

 private:
  struct Face {
    int value;
    bool rolls_again;
    bool enters;
  };

  Roll move_or_enter(Square square, Face face) const {
    if (square != waiting_square) return move(square, face.value);
    if (!face.enters) return {{square}, square, RollEvent::waited};
    if (game_.rules.enter_moves && game_.start != last()) return move(game_.start, face.value);
    return {{game_.start}, game_.start, RollEvent::entered};
  }

  Roll move(Square square, int steps) const {
    if (steps == 0) return {{square}, square, RollEvent::stayed};
    Square landed = square + steps;
    RollEvent event = RollEvent::moved;
    if (landed > last()) {
      if (game_.rules.finish == Finish::exact) return {{square}, square, RollEvent::blocked};
      if (game_.rules.finish == Finish::bounce) event = RollEvent::bounced;
      landed = event == RollEvent::bounced ? 2 * last() - landed : last();
    }
    landed = std::max(landed, 0);
    return {{end_of_[landed]}, landed, event, end_of_[landed] != landed};
  }

  void follow_chains();

  Game game_;
  bool undoes_turns_;
  std::vector<Face> faces_;
  std::vector<int> jump_at_;
  std::vector<Square> end_of_;
  /// The jumps that lead to another, each after the one that it leads to.
  std::vector<int> links_;
};

}  // namespace ladders
