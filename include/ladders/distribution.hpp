#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ladders/game.hpp"

namespace ladders {

/// For `distribution`.
struct DistributionOptions {
  std::optional<Square> at;
  /// The lengths to give rows for, in any order. Empty: from turn 0 until under 1e-9 of the games
  /// that finish are left.
  std::vector<std::int64_t> turns;
  bool fractions = false;
};

/// From `distribution`: the chances of a game's length, T.
struct Distribution {
  /// Those of one length, n.
  struct Row {
    /// n.
    std::int64_t turn = 0;
    /// P(T = n).
    Number probability;
    /// P(T <= n).
    Number cumulative;
    /// P(T >= n), the games that never end included. Tiny tails keep their digits.
    Number at_least;
  };

  Game game;
  std::optional<Square> at;
  /// Whether any sequence of rolls finishes the game.
  bool can_finish = true;
  /// As in `Analysis`; empty if the game must end.
  std::vector<Square> trap_squares;
  /// By rising turn, each once.
  std::vector<Row> rows;
};

/// The chance that a game lasts exactly, at most and at least n turns, for each n asked for.
Distribution distribution(const Game& game, const DistributionOptions& options = {},
                          const Context& context = {});

/// For `position`.
struct PositionOptions {
  std::optional<Square> at;
  /// The turns that have been played; 0 is before the first.
  std::int64_t turn = 0;
  bool fractions = false;
};

/// From `position`: where the piece is after some turns.
struct Position {
  /// One square.
  struct Row {
    Square square = 0;
    /// The square's state; for one that has none, the state where its jump ends.
    std::int32_t state = 0;
    /// The chance of being on it, whether or not turns are owed, which is 0 if no piece rests
    /// there.
    Number probability;
    /// The part of that which is in jail.
    Number in_jail;
    /// On a ring, the share of turns that end on it in the long run.
    Number long_run;
  };
  /// How far from the long run the piece on a ring is after some turns.
  struct Distance {
    std::int64_t turn = 0;
    /// The total variation: half the sum, over the squares, of the differences of their chances.
    Number distance;
  };

  Game game;
  std::optional<Square> at;
  /// The turns that have been played.
  std::int64_t turn = 0;
  /// The chance that the piece has yet to enter.
  Number waiting;
  /// By square, from 0 to the last.
  std::vector<Row> squares;
  /// The number of the state of waiting.
  std::int32_t waiting_state = 0;
  /// On a ring: after 0, 1, 2, 5, 10 and more turns, and last after `turn`.
  std::vector<Distance> distances;
};

/// The chance that the piece is on each square after `options.turn` turns. One that has finished
/// stays on the last square.
Position position(const Game& game, const PositionOptions& options, const Context& context = {});

}  // namespace ladders
