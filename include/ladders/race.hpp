#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ladders/game.hpp"
#include "ladders/lengths.hpp"

namespace ladders {

/// For `race`.
struct RaceOptions {
  /// From 1 to 100. Unset: as many as `at` lists, or else 2.
  std::optional<int> players;
  /// Where the pieces stand; the first moves next. Empty: a new game.
  std::vector<Square> at;
  /// Play this many races instead of solving; not with `fractions`.
  std::optional<std::int64_t> games;
  std::optional<std::uint64_t> seed;
  /// With `games`, a race that nobody has won after this many rounds is stopped.
  std::int64_t max_rounds = 1'000'000;
  /// With `games`, find `Race::leads`. It does not change the races that a seed gives.
  bool leads = false;
  bool fractions = false;
  /// How long a turn takes. Text gives minutes in any case; with this, JSON and CSV do too.
  std::optional<double> turn_seconds;
};

/// From `race`. Players move in seat order, and the first to finish wins at once.
struct Race {
  /// If solved, of all races, and infinite if nobody may win. If sampled, of those that were won.
  struct Length {
    Number mean;
    Number stddev;
    /// The mean of the races that are won; undefined if none is.
    Number mean_if_finished;
    /// As in `Shape`, but the median and each quantile are left out if they could not be found.
    std::optional<TurnCount> median;
    std::vector<Quantile> quantiles;
  };
  /// The races that end in one round, which is a turn for each seat.
  struct Round {
    /// From 1; 0 if a piece stood on the last square from the start.
    std::int64_t round = 0;
    /// The chance, or the share of the sample, that ends in it.
    Number probability;
    /// The same for this round and the earlier ones.
    Number cumulative;
  };
  /// What a race that was played adds.
  struct Sample {
    std::uint64_t seed = 0;
    /// The races that were played.
    std::int64_t games = 0;
    /// Those stopped at `RaceOptions::max_rounds`.
    std::int64_t capped = 0;
    /// Those that nobody could win any more. If the chain is too large, they may count as capped.
    std::int64_t stuck = 0;
    /// By seat, Wilson's interval for the chance of winning.
    std::vector<Interval> win_ci95;
    /// Student's intervals for the two means.
    Interval rounds_ci95;
    Interval total_turns_ci95;
  };
  /// How the lead changes hands. The leader is the one furthest piece, where there is just one.
  struct Leads {
    /// The mean number of rounds, the last included, after which the leader is another than the
    /// last leader. Of all the races that were played.
    double changes = 0;
    /// The share of won races whose winner was alone in last place after half of the rounds,
    /// rounded down; NaN if none was won.
    double comebacks = 0;
  };

  Game game;
  /// By seat, where the pieces stood; empty for a new game.
  std::vector<Square> at;
  /// The number of seats.
  int players = 0;
  SeatAims plays_for;
  /// The chance of winning, by seat: entry 0 is of the player who moves first.
  std::vector<Number> win;
  /// The chance that anybody wins.
  Number finish_probability;
  /// Bounds the absolute error of each chance and the relative error of each mean; NaN if sampled.
  double error_bound = 0;
  /// Counting the round in which the race is won.
  Length rounds;
  /// The turns of all players together.
  Length total_turns;
  /// The mean of all players' rolls together, of the same races as `total_turns.mean`. Undefined,
  /// with a warning, if it could not be found.
  Number mean_total_rolls;
  /// By rising round: until under 1e-9 is left or, in a sample, those that occurred.
  std::vector<Round> distribution;
  /// The race is too long to list, so `distribution` stops early. The other figures stand.
  bool distribution_is_cut = false;
  /// Entry n is the chance, or the share of the sample, that is over after n turns of all players.
  /// It goes as far as `distribution` does, or to a million turns.
  std::vector<double> over_by_turn;
  /// Empty if the race was solved.
  std::optional<Sample> sample;
  /// With `RaceOptions::leads`.
  std::optional<Leads> leads;
  /// If `win` was solved but the race has too many positions for its lengths to be, the races that
  /// were played for those, by the same strategies.
  std::optional<Sample> length_sample;
  /// As it was asked for.
  std::optional<double> turn_seconds;
};

/// Each seat's chance of finishing first, and how long that takes: solved, or sampled if
/// `options.games` is set. Throws `InputError` if a race in fractions, or of pieces that meet, is
/// too large to solve. One with several pieces or paths is then sampled, with a warning.
Race race(const Game& game, const RaceOptions& options = {}, const Context& context = {});

}  // namespace ladders
