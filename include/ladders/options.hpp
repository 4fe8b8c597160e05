#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "ladders/game.hpp"

// The options of each command. `at` asks about a piece that is already in play on that square;
// `fractions` asks for exact arithmetic; without a `seed`, one is drawn and reported.

namespace ladders {

struct PlayOptions {
  std::optional<Square> at;
  std::optional<std::uint64_t> seed;
  /// Play these values instead of rolling.
  std::optional<std::vector<int>> rolls;
  /// Unset: a million, or fewer once the piece can no longer finish.
  std::optional<std::int64_t> max_turns;
};

struct SimulateOptions {
  std::optional<Square> at;
  std::int64_t games = 100'000;
  std::optional<std::uint64_t> seed;
  std::int64_t max_turns = 1'000'000;
  /// For the exact figures beside the sample.
  bool fractions = false;
};

enum class Part { moments, shape, shortest, jumps, squares };

struct AnalyzeOptions {
  std::optional<Square> at;
  /// Empty: every part that is affordable.
  std::vector<Part> only;
  bool fractions = false;
};

struct DistributionOptions {
  std::optional<Square> at;
  /// Empty: from turn 0 until under 1e-9 of the games that finish are left.
  std::vector<std::int64_t> turns;
  bool fractions = false;
};

struct PositionOptions {
  std::optional<Square> at;
  std::int64_t turn = 0;
  bool fractions = false;
};

struct MatrixOptions {
  std::int64_t power = 1;
  /// The squares whose rows are wanted. Empty: all.
  std::vector<Square> rows;
  /// Give every square a state, even one on which no piece can rest.
  bool all_squares = false;
  bool fractions = false;
};

inline constexpr int all_vectors = std::numeric_limits<int>::max();

struct SpectrumOptions {
  int digits = 15;
  /// How many of the leading eigenvalues get their eigenvectors; or `all_vectors`.
  int vectors = 0;
  bool fractions = false;
};

struct RaceOptions {
  /// Unset: as many as `at` lists, or else 2.
  std::optional<int> players;
  /// Where the pieces stand; the first moves next. Empty: a new game.
  std::vector<Square> at;
  /// Play this many races instead of solving.
  std::optional<std::int64_t> games;
  std::optional<std::uint64_t> seed;
  std::int64_t max_rounds = 1'000'000;
  bool fractions = false;
};

enum class PlotKind { board, heatmap, length, cumulative, jumps, matrix, spectrum };
enum class PictureFormat { png, svg, pdf, gif };
enum class ColorScale { log, linear };

struct PlotOptions {
  PlotKind kind = PlotKind::board;
  PictureFormat format = PictureFormat::png;
  std::optional<Square> at;
  /// For a heatmap: one turn, or the frames of a GIF.
  std::vector<std::int64_t> turns;
  /// Unset: logarithmic.
  std::optional<ColorScale> scale;
  /// The probabilities at the ends of the colour bar. Unset: from 1e-3, or from 0 if linear, to 1.
  std::optional<std::pair<double, double>> range;
  /// A picture of the board (GIF, PNG or JPEG) to lay the heatmap over.
  std::optional<std::filesystem::path> image;
  /// The left, right, bottom and top edges of the grid in `image`, in pixels from its top left.
  std::optional<std::array<double, 4>> extent;
  /// Adds a sample of this many games to a chart.
  std::optional<std::int64_t> games;
  std::optional<std::uint64_t> seed;
};

struct ReportOptions {
  /// The size of the experiment. Unset: 100,000 games, or fewer if they are very long.
  std::optional<std::int64_t> games;
  std::optional<std::uint64_t> seed;
};

enum class Vary { dice, finish, start, remove, add };

struct SweepOptions {
  Vary vary = Vary::remove;
  /// For `Vary::dice`. Empty: d2 to d20.
  std::vector<Dice> dice;
  bool fractions = false;
};

enum class Statistic { mean, stddev };

struct DesignOptions {
  std::optional<double> mean;
  std::optional<double> stddev;
  std::optional<Statistic> minimize;
  std::optional<Statistic> maximize;
  /// Kept jumps count towards these. Unset: as many as the given game has.
  std::optional<int> ladder_count;
  std::optional<int> snake_count;
  double tolerance = 0.001;
  /// The first squares of the given game's jumps that must stay.
  std::vector<Square> keep;
  /// The least and the most squares that a new jump may cover.
  int min_span = 1;
  std::optional<int> max_span;
  std::optional<std::uint64_t> seed;
  double seconds = 60;
  /// For the final solve.
  bool fractions = false;
};

struct ChainOptions {
  /// Unset: the state that the file marks as the start, or else the first.
  std::optional<std::string> from;
  /// States, or names from a label file.
  std::vector<std::string> target;
  std::optional<std::int64_t> steps;
  std::optional<std::int64_t> walk;
  std::optional<std::uint64_t> seed;
  bool fractions = false;
};

}  // namespace ladders
