#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "ladders/game.hpp"

// The options of each function in ladders.hpp. docs/limits.md gives their limits. Three recur, and
// have a comment only where they mean something else:
//
//   at         Asks about a piece that is in play on that square, from 0 to the last. Its jump is
//              not set off, and penalties still lead to `Game::start`. Unset: a new game.
//   seed       Repeats a run, on any number of threads. Unset: one is drawn and reported.
//   fractions  Works in exact arithmetic, so that figures have `Number::exact`.

namespace ladders {

/// For `play`.
struct PlayOptions {
  std::optional<Square> at;
  std::optional<std::uint64_t> seed;
  /// Play these values instead of rolling; `Rules::pick` of them for each roll. With `seed` only if
  /// some effect or choice is left to chance. Too few leave the game unfinished, and spare ones get
  /// a warning.
  std::optional<std::vector<int>> rolls;
  /// Play stops after this many. Unset: a million, or fewer once the piece can no longer finish.
  std::optional<std::int64_t> max_turns;
  /// From 1 to 100. With several it is a race: `at` is of the first, `rolls` are in the order of
  /// play, and `max_turns` counts rounds.
  int players = 1;
};

/// For `simulate`.
struct SimulateOptions {
  std::optional<Square> at;
  /// The size of the sample, at least 1.
  std::int64_t games = 100'000;
  std::optional<std::uint64_t> seed;
  /// The cap: a game that is not over after this many turns is stopped.
  std::int64_t max_turns = 1'000'000;
  /// For the exact figures beside the sample.
  bool fractions = false;
};

/// The parts of an `Analysis` that can be asked for singly.
enum class Part {
  /// `Analysis::moments`: the mean and the spread of the length.
  moments,
  /// `Analysis::shape`: its extremes, mode and quantiles.
  shape,
  /// `Analysis::shortest_game`.
  shortest,
  /// `Analysis::jumps` and `effects`: how much each is used.
  jumps,
  /// `Analysis::squares`: the visits to each, the chance of one, and the turns left from it.
  squares,
};

/// For `analyze` of a game.
struct AnalyzeOptions {
  std::optional<Square> at;
  /// The parts to compute, which are then allowed far longer. Empty: every part that is affordable.
  std::vector<Part> only;
  bool fractions = false;
};

/// For `distribution`.
struct DistributionOptions {
  std::optional<Square> at;
  /// The lengths to give rows for, in any order. Empty: from turn 0 until under 1e-9 of the games
  /// that finish are left.
  std::vector<std::int64_t> turns;
  bool fractions = false;
};

/// For `position`.
struct PositionOptions {
  std::optional<Square> at;
  /// The turns that have been played; 0 is before the first.
  std::int64_t turn = 0;
  bool fractions = false;
};

/// For `matrix`.
struct MatrixOptions {
  /// The turns that one step of the matrix spans; 0 gives the identity.
  std::int64_t power = 1;
  /// The squares whose rows are wanted. Empty: all.
  std::vector<Square> rows;
  /// Give every square a state, even one on which no piece can rest.
  bool all_squares = false;
  bool fractions = false;
  /// Asks for the expected turns begun in each state, from each, among the states that are left for
  /// good. Not with a `power`.
  bool fundamental = false;
};

/// As `SpectrumOptions::vectors`, asks for those of every eigenvalue.
inline constexpr int all_vectors = std::numeric_limits<int>::max();

/// For `spectrum`.
struct SpectrumOptions {
  /// The significant digits of each decimal, from 1 to 10,000.
  int digits = 15;
  /// How many of the leading eigenvalues get their eigenvectors; or `all_vectors`.
  int vectors = 0;
  /// Adds exact eigenvectors to the factors, and refuses to give stationary shares in doubles.
  bool fractions = false;
};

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
  bool fractions = false;
  /// With `games`, find `Race::leads`. It does not change the races that a seed gives.
  bool leads = false;
};

/// For `strategy`.
struct StrategyOptions {
  std::optional<Square> at;
  bool fractions = false;
};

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
  bool fractions = false;
  /// For `Vary::players`. Empty: 2 to 6.
  std::vector<int> players;
  /// For `Vary::add`: only the jumps from this square, or to this one. With either, a jump may
  /// begin where another ends.
  std::optional<Square> first;
  std::optional<Square> last;
};

/// What `plot` draws. docs/pictures.md has examples.
enum class PlotKind {
  /// The board, to print and play on.
  board,
  /// Where the piece is after `PlotOptions::turns`; or `PlotOptions::values`.
  heatmap,
  /// The chance that a game lasts each number of turns.
  length,
  /// The chance that it is over by each turn.
  cumulative,
  /// The mean uses of the most used jumps and effects.
  jumps,
  /// The transition matrix, by square.
  matrix,
  /// Its eigenvalues in the unit disc.
  spectrum,
  /// Who wins a race of `PlotOptions::players`, and the chance of each number of rounds.
  race,
  /// The board, coloured by the best choice on each square.
  strategy,
  /// The board, coloured by the expected turns begun on each square.
  visits,
  /// The board, coloured by the expected turns left from each square.
  remaining,
  /// The mean of a sample as games are added, closing in on the exact one.
  convergence,
};
/// The kind of file whose bytes `plot` returns.
enum class PictureFormat {
  /// Pixels, at twice the size of the SVG.
  png,
  /// Shapes, and text that the viewer sets in its own fonts.
  svg,
  /// Shapes on one page, with the fonts embedded.
  pdf,
  /// Pixels in 256 colours; the only format that can be animated.
  gif,
};
/// How values are spread along a colour bar or an axis.
enum class ColorScale {
  /// Equal ratios are equally far apart.
  log,
  /// Equal differences are.
  linear,
};

/// The size of a page to print a board on.
enum class Paper { a4, a3, letter };
/// The look of a board.
enum class Theme {
  /// Soft colours.
  classic,
  /// Bright colours and larger numbers and jumps, for small children.
  bold,
  /// Black and white, for the photocopier.
  mono,
};

/// For `plot`. An option is refused with a kind that has no use for it.
struct PlotOptions {
  PlotKind kind = PlotKind::board;
  PictureFormat format = PictureFormat::png;
  std::optional<Square> at;
  /// A heatmap needs them: one turn, or up to 1,000 as the frames of a GIF, shown in rising order.
  std::vector<std::int64_t> turns;
  /// Of a colour bar, of the chances in `length` and `cumulative`, or of the games in
  /// `convergence`. Unset: logarithmic for that and for the heatmap of a turn, and otherwise
  /// linear.
  std::optional<ColorScale> scale;
  /// The ends of the colour bar; for the heatmap of a turn, by default from 1e-3, or from 0 if
  /// linear, to 1. For `length` and `cumulative`, the turns to show or, if up to 1, the chances.
  std::optional<std::pair<double, double>> range;
  /// A picture of the board (GIF, PNG or JPEG) to lay its colours over.
  std::optional<std::filesystem::path> image;
  /// The left, right, bottom and top edges of the grid in `image`, in pixels from its top left.
  /// Unset: the whole picture.
  std::optional<std::array<double, 4>> extent;
  /// Adds a sample of this many games to a chart of `length`, `cumulative`, `jumps` or `race`.
  /// For `convergence`, unset: 100,000.
  std::optional<std::int64_t> games;
  /// Of that sample. Unset: 1, so that a picture is the same each time.
  std::optional<std::uint64_t> seed;
  /// For `race`, in which `at` is of the first. Unset: 2.
  std::optional<int> players;
  /// In place of the picture's own: UTF-8, of at most 1,000 bytes.
  std::optional<std::string> title;
  /// Makes `board` a page of this size, with the start, the way along the squares and the rules.
  std::optional<Paper> paper;
  /// For `board`. Unset: classic.
  std::optional<Theme> theme;
  /// For `length` and `cumulative`: more games for the same chart, up to 20 in all.
  std::vector<Game> others;
  /// Or one game under each change of a sweep. Of many starts or jumps, the extremes are drawn.
  std::optional<SweepOptions> vary;
  /// For a heatmap, in place of `turns`: values of your own, by square.
  std::map<Square, double> values;
};

/// For `report`.
struct ReportOptions {
  /// The size of the experiment. Unset: 100,000 games, or fewer if they are very long.
  std::optional<std::int64_t> games;
  std::optional<std::uint64_t> seed;
};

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

/// How a designed board's jumps may lie; docs/design.md has the geometry.
enum class JumpLayout {
  /// Steep, clear of each other's ends, seldom crossing, and spread over the board.
  tidy,
  any,
};

/// For `design`. Give any of the targets `mean` or `minutes`, `stddev` and `quantile`; or
/// `minimize` or `maximize`; or both kinds, of different figures.
struct DesignOptions {
  /// The mean length to aim for, in turns.
  std::optional<double> mean;
  /// The standard deviation to aim for, in turns.
  std::optional<double> stddev;
  /// The figure to make as low, or as high, as the search can.
  std::optional<Statistic> minimize;
  std::optional<Statistic> maximize;
  /// How many the board has, kept jumps included. Unset: as many as the given game has or, if that
  /// has no jumps and both are unset, as many as suit its size.
  std::optional<int> ladder_count;
  std::optional<int> snake_count;
  /// How far, in turns, `mean` and `stddev` may each be missed. Above 0. Unset: 0.001, or about
  /// half a percent of the target, with a warning, where pieces meet and so checks are costly.
  std::optional<double> tolerance;
  /// The first squares of the given game's jumps that must stay.
  std::vector<Square> keep;
  /// The least and the most squares that a new jump may cover. Unset: any number.
  int min_span = 1;
  std::optional<int> max_span;
  std::optional<std::uint64_t> seed;
  /// The search stops after this long, with the best board so far.
  double seconds = 60;
  /// For the final solve.
  bool fractions = false;
  /// From 1 to 100. With several, the goals are of a race, and count the turns of all of them.
  std::optional<int> players;
  /// Sets the mean, at `turn_seconds` for each turn.
  std::optional<double> minutes;
  double turn_seconds = 10;
  std::optional<QuantileGoal> quantile;
  /// Unset: tidy, unless the goal is not met so after a set number of boards.
  std::optional<JumpLayout> layout;
};

/// For `analyze` of a Markov chain. States go by `MarkovChain::label`, or by names from a label
/// file.
struct ChainOptions {
  /// The one state to start in, or chances such as `a:1/2,b:1/2`. Unset: the state that the file
  /// marks as the start, or else the first.
  std::optional<std::string> from;
  /// Asks for the chance of reaching any of these states, and the mean steps until then.
  std::vector<std::string> target;
  /// Asks for the distribution after this many steps.
  std::optional<std::int64_t> steps;
  /// Asks for a sampled path of this many steps.
  std::optional<std::int64_t> walk;
  std::optional<std::uint64_t> seed;
  bool fractions = false;
  /// In place of `from`: states, each with the chance of starting there. The chances sum to 1.
  std::vector<std::pair<std::string, Rational>> spread;
  /// Asks for the figures of every state.
  bool each = false;
  /// Asks for the fundamental matrix.
  bool fundamental = false;
};

}  // namespace ladders
