#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ladders/analysis.hpp"

namespace ladders {

/// For `simulate`.
struct SimulateOptions {
  std::optional<Square> at;
  /// The size of the sample, at least 1. Unset: 100,000, or on a ring as many of those as make ten
  /// million turns in all.
  std::optional<std::int64_t> games;
  std::optional<std::uint64_t> seed;
  /// The cap: a game that is not over after this many turns is stopped. On a ring, that is every
  /// game.
  std::int64_t max_turns = 1'000'000;
  /// For the exact figures beside the sample.
  bool fractions = false;
};

/// From `simulate`: a sample of games, and the exact figures to compare it with.
struct Simulation {
  /// Of the games that finished. NaN or empty if none did.
  struct Length {
    double mean = 0;
    /// With n - 1 as the divisor; NaN for a single game.
    double stddev = 0;
    /// Student's interval for the mean.
    Interval mean_ci95;
    TurnCount min;
    TurnCount max;
    /// The shortest of the most frequent lengths.
    TurnCount mode;
    /// The first length by which half of them were over.
    TurnCount median;
  };
  /// The games of one length.
  struct Bin {
    std::int64_t turns = 0;
    /// How many finished in exactly `turns`.
    std::int64_t games = 0;
    /// The share of all games that had finished by then.
    double cumulative = 0;
    /// The share of all games that had not finished earlier, the capped and the stuck included.
    double at_least = 0;
  };
  /// How much one jump was used.
  struct JumpCount {
    Jump jump;
    /// In all games together, finished or not.
    std::int64_t count = 0;
  };
  /// How often one special square was set off.
  struct EffectCount {
    Square square = 0;
    std::string effect;
    std::int64_t count = 0;
  };
  /// What a sample of games that stop at `max_turns` estimates.
  struct Capped {
    /// The chance of finishing within the cap.
    Number finish_probability;
    /// This and the next five are of the games that do.
    Number mean;
    Number stddev;
    TurnCount min;
    TurnCount max;
    TurnCount mode;
    TurnCount median;
    /// The expected uses within the cap, without their chances.
    std::vector<JumpFigures> jumps;
    std::vector<EffectFigures> effects;
  };

  Game game;
  std::optional<Square> at;
  std::uint64_t seed = 0;
  /// The size of the sample: the sum of `finished`, `capped` and `stuck`.
  std::int64_t games = 0;
  /// The cap on each game.
  std::int64_t max_turns = 0;
  /// Games that reached the last square within it.
  std::int64_t finished = 0;
  /// Games stopped at the cap that could still have finished.
  std::int64_t capped = 0;
  /// Games that could no longer finish. If the chain is too large to build, they count as capped.
  std::int64_t stuck = 0;
  Length length;
  /// One bin for each length that occurred, the shortest first.
  std::vector<Bin> histogram;
  /// In the order of `game.jumps`.
  std::vector<JumpCount> jumps;
  /// In square order.
  std::vector<EffectCount> effects;
  /// The moments, shape and jumps of the game without a cap, where it is affordable.
  std::optional<Analysis> exact;
  /// The exact share of games over by each turn from 0 to `length.max`, where it is affordable.
  std::vector<double> exact_cumulative;
  /// Where `max_turns` is low enough to stop games, and it is affordable.
  std::optional<Capped> exact_capped;
  /// Of a ring, over all the turns that were played. It has no lengths and no counts of uses.
  std::optional<LongRun> long_run;
};

/// Plays many games, and sets the exact figures beside the sample where they are affordable. Throws
/// `InputError` if that would take over a year.
Simulation simulate(const Game& game, const SimulateOptions& options = {},
                    const Context& context = {});

}  // namespace ladders
