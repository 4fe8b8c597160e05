#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ladders/game.hpp"
#include "ladders/lengths.hpp"

namespace ladders {

/// A figure of a game's length in turns.
enum class Statistic {
  mean,
  /// The standard deviation.
  stddev,
};

/// Asks that at least a share of games be over after some turns.
struct QuantileGoal {
  double share = 0;
  std::int64_t turns = 0;
};

/// How a designed board's jumps may lie; docs/reference/design.md has the geometry.
enum class JumpLayout {
  /// Steep, clear of each other's ends, seldom crossing, and spread over the board.
  tidy,
  /// However they lie, and however cruel they are.
  any,
};

/// What a design puts on the board.
enum class Placed {
  jumps,
  /// A ladder becomes `forward`, and a snake `back`. A game with no effects also gets `miss 1` and
  /// `again`.
  effects,
};

/// For `design`. Give any of the targets `mean` or `minutes`, `stddev` and `quantile`; or
/// `minimize` or `maximize`; or both kinds, of different figures.
struct DesignOptions {
  /// The mean length to aim for, in turns.
  std::optional<double> mean;
  /// The standard deviation to aim for, in turns.
  std::optional<double> stddev;
  /// Sets the mean, at `turn_seconds` for each turn.
  std::optional<double> minutes;
  double turn_seconds = usual_turn_seconds;
  std::optional<QuantileGoal> quantile;
  /// How far, in turns, `mean` and `stddev` may each be missed. Above 0. Unset: 2% of `minutes`.
  /// Otherwise 0.001, or about half a percent of the target, with a warning, where pieces meet and
  /// so checks are costly.
  std::optional<double> tolerance;
  /// The figure to make as low, or as high, as the search can.
  std::optional<Statistic> minimize;
  std::optional<Statistic> maximize;
  /// From 1 to 100. With several, the goals are of a race, and count the turns of all of them.
  std::optional<int> players;
  /// How many the board has, kept jumps included. Unset: as many as the given game has or, if that
  /// has no jumps and both are unset, as many as suit its size. If both are unset, they change
  /// where that meets the mean with smaller setbacks.
  std::optional<int> ladder_count;
  std::optional<int> snake_count;
  /// The first squares of the given game's jumps that must stay.
  std::vector<Square> keep;
  /// The least and the most squares that a new jump may cover. Unset: any number.
  int min_span = 1;
  std::optional<int> max_span;
  /// Unset: tidy, unless the goal is not met so after a set number of boards. Unless it is `any`,
  /// the board is kind, as docs/reference/design.md defines that.
  std::optional<JumpLayout> layout;
  std::optional<std::uint64_t> seed;
  /// The search stops after this long, with the best board so far.
  double seconds = 60;
  /// For the final solve.
  bool fractions = false;
  Placed place = Placed::jumps;
};

/// From `design`.
struct Design {
  /// The races that were played on the board, as its race is too large to solve quickly.
  struct Sample {
    std::int64_t games = 0;
    /// Student's interval for `mean`.
    Interval mean_ci95;
  };

  /// How long the board takes a table of some size.
  struct PlayingTime {
    int players = 0;
    /// To about 1%, of the races that are won.
    double minutes = 0;
  };

  /// The best board found. All but its jumps, any new effects and any missing `columns` is as it
  /// was given.
  Game game;
  /// The options, with the counts of ladders and snakes filled in, the `mean` that `minutes` stands
  /// for, and the `tolerance` that was used.
  DesignOptions request;
  /// With several players.
  SeatAims plays_for;
  std::uint64_t seed = 0;
  /// Whether the targets were met to within the tolerance; by a sample, at 99.9%. Always true
  /// without targets. Minimising and maximising do not prove that no board is better.
  bool reached = false;
  /// Of the length of `game`, solved afresh; with several players, of the turns of all of them.
  Number mean;
  Number stddev;
  /// With `DesignOptions::quantile`, the share of games that is over by its turn.
  std::optional<double> share_over;
  /// Empty if the figures were solved.
  std::optional<Sample> sample;
  /// The candidates that the search priced.
  std::int64_t boards_tried = 0;
  /// Whether the whole board is tidy, as docs/reference/design.md defines it.
  bool is_tidy = false;
  /// The pairs of jumps that cross, taken as straight lines.
  std::int64_t crossings = 0;
  /// For two, three and four players. Empty if the game is too long or too large to measure
  /// quickly.
  std::vector<PlayingTime> playing_times;
  /// If the mean was missed, a size at which a kind board was found to meet it.
  std::optional<Square> squares_that_would_do;

  /// `mean`, at `DesignOptions::turn_seconds` for each turn.
  double minutes() const { return minutes_for(mean, request.turn_seconds); }
};

/// Searches for jumps that give the length asked for, with the size and rules of `game`. Missing
/// the goal is no error: see `Design::reached`. Cancelling ends the search and returns the best
/// board so far.
Design design(const Game& game, const DesignOptions& options, const Context& context = {});

}  // namespace ladders
