#pragma once

#include <map>

#include "ladders/game.hpp"

namespace ladders::testing {

/// The rules a second time, as plainly as they can be put, sharing no code with the library.
class NaivePlayer {
 public:
  /// A piece in the course of a turn.
  struct Turn {
    Square square;
    Square began;
    int streak = 0;
    bool is_over = false;
    /// The first squares of the jumps that the last roll took.
    std::vector<Square> jumps;
  };

  explicit NaivePlayer(Game game) : game_(std::move(game)) {}

  Square home() const { return game_.rules.enter_on.empty() ? game_.start : waiting_square; }
  Turn roll(Turn turn, int value) const;

  struct Outlook {
    /// By square, the chance that the turn ends there.
    std::map<Square, double> ends;
    /// By first square, the expected uses of each jump.
    std::map<Square, double> uses;
    double rolls = 0;
  };
  /// Follows every roll of one turn, until next to nothing is left.
  Outlook one_turn(Square square) const;
  /// The same for one seat's turn in a race: by the squares of all pieces after it, their chance.
  std::map<std::vector<Square>, double> race_turn(const std::vector<Square>& pieces,
                                                  std::size_t seat) const;

 private:
  Square move(Square square, int value, std::vector<Square>& jumps) const;
  /// The pieces after one of them has come to rest on a square.
  std::vector<Square> land(std::vector<Square> pieces, std::size_t seat, Square square) const;

  Game game_;
};

}  // namespace ladders::testing
