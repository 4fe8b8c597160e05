#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ladders/game.hpp"

namespace ladders {

/// What a sweep changes, with one row for each alternative.
enum class Vary {
  /// Each of `SweepOptions::dice`. House rules keep the values that it can show.
  dice,
  /// Each value of `Finish`.
  finish,
  /// Each square but the last, as `Game::start`.
  start,
  /// Each jump and each effect, taken off the board.
  remove,
  /// Each new jump from a square on which none begins or ends, to another on which none begins.
  /// Squares with effects are left out.
  add,
  /// A race of each of `SweepOptions::players`, whose length is the turns of all of them.
  players,
};

/// For `sweep`.
struct SweepOptions {
  Vary vary = Vary::remove;
  /// For `Vary::dice`. Empty: d2 to d20.
  std::vector<Dice> dice;
  /// For `Vary::players`. Empty: 2 to 6.
  std::vector<int> players;
  /// For `Vary::add`: only the jumps from this square, or to this one. With either, a jump may
  /// begin where another ends.
  std::optional<Square> first;
  std::optional<Square> last;
  bool fractions = false;
  /// How long a turn takes. Text gives minutes in any case; with this, JSON and CSV do too.
  std::optional<double> turn_seconds;
};

/// From `sweep`: a game, solved again under each change.
struct Sweep {
  /// What a row of `Vary::players` adds.
  struct RaceFigures {
    /// The mean of the races that are won.
    Number rounds;
    /// The chances of the first seat and of the last.
    Number first_wins;
    Number last_wins;
    /// The races that were played for the row, if it was too large to solve quickly.
    std::optional<std::int64_t> games;
  };
  /// One changed game.
  struct Row {
    /// The change, as in `d15`, `bounce`, `52` (a start, or the square of what was removed) or
    /// `79:81`.
    std::string label;
    /// The chance that it ever ends.
    Number finish_probability;
    /// Of its length; both are infinite if it may never end.
    Number mean;
    Number stddev;
    /// `mean` less that of `baseline`. One that is lost in rounding is 0.
    Number change;
    /// The jump that was added or removed.
    std::optional<Jump> jump;
    /// The square of the effect that was removed.
    std::optional<Square> effect;
    /// A ladder that makes the game longer, or a snake that makes it shorter.
    bool paradox = false;
    std::optional<RaceFigures> race;
  };

  Game game;
  /// Repeats the option.
  Vary vary = Vary::remove;
  /// For `Vary::players`, of the largest race.
  SeatAims plays_for;
  /// The game as it was given.
  Row baseline;
  /// From the shortest mean to the longest; for `Vary::players`, in the order that was asked.
  std::vector<Row> rows;
  /// As it was asked for.
  std::optional<double> turn_seconds;
};

/// The mean, the spread and the chance of finishing under each change of one kind to a game.
Sweep sweep(const Game& game, const SweepOptions& options, const Context& context = {});

}  // namespace ladders
