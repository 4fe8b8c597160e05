#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "ladders/sweep.hpp"

namespace ladders {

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
  /// The board, coloured by the best choice on each square. With two `players`, the choice that
  /// plays to win, over the squares of both.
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
  /// In place of the picture's own: UTF-8, of at most 1,000 bytes.
  std::optional<std::string> title;
  std::optional<Square> at;
  /// Makes `board` a page of this size, with the start, the way along the squares and the rules. A
  /// PDF has a second page, to cut out.
  std::optional<Paper> paper;
  /// For `board`. Unset: classic.
  std::optional<Theme> theme;
  /// A heatmap needs them: one turn, or up to 1,000 as the frames of a GIF, shown in rising order.
  std::vector<std::int64_t> turns;
  /// For a heatmap, in place of `turns`: values of your own, by square.
  std::map<Square, double> values;
  /// A picture of the board (GIF, PNG or JPEG) to lay its colours over.
  std::optional<std::filesystem::path> image;
  /// The left, right, bottom and top edges of the grid in `image`, in pixels from its top left.
  /// Unset: the whole picture.
  std::optional<std::array<double, 4>> extent;
  /// Of a colour bar, of the chances in `length` and `cumulative`, or of the games in
  /// `convergence`. Unset: logarithmic for that and for the heatmap of a turn, and otherwise
  /// linear.
  std::optional<ColorScale> scale;
  /// The ends of the colour bar; for the heatmap of a turn, by default from 1e-3, or from 0 if
  /// linear, to 1. For `length` and `cumulative`, the turns to show or, if up to 1, the chances.
  std::optional<std::pair<double, double>> range;
  /// Adds a sample of this many games to a chart of `length`, `cumulative`, `jumps` or `race`.
  /// For `convergence`, unset: 100,000.
  std::optional<std::int64_t> games;
  /// Of that sample. Unset: 1, so that a picture is the same each time.
  std::optional<std::uint64_t> seed;
  /// For `race`, in which `at` is of the first. Unset: 2.
  std::optional<int> players;
  /// For `length` and `cumulative`: more games for the same chart, up to 20 in all.
  std::vector<Game> others;
  /// Or one game under each change of a sweep. Of many starts or jumps, the extremes are drawn.
  std::optional<SweepOptions> vary;
  /// With `paper`, just this page: 1 or 2. Unset: both in a PDF, and otherwise the first.
  std::optional<int> page;
};

/// Draws a game, and returns the bytes of a file in `options.format`. Throws `InputError` if
/// `options.image` cannot be read.
std::string plot(const Game& game, const PlotOptions& options = {}, const Context& context = {});
/// The same for a chart of a sweep's rows.
std::string plot(const Sweep& sweep, PictureFormat format);

}  // namespace ladders
