#pragma once

#include <iosfwd>
#include <string>

#include "ladders/context.hpp"
#include "ladders/game.hpp"
#include "ladders/markov_chain.hpp"
#include "ladders/options.hpp"
#include "ladders/results.hpp"

// One function for each command. All throw `InputError` on an unsound game, a bad option or a
// request past a limit (docs/limits.md), and `Cancelled` on request. They print nothing, send their
// warnings to the `Context`, and may be called from several threads at once.

namespace ladders {

/// Of the library that is linked, as in `0.2.0`.
std::string version();

/// Checks a game, and lays its squares out in rows.
BoardView show(const Game& game, const Context& context = {});
/// Plays one game or one race, and lists every roll. Throws `InputError` if a given roll is one
/// that the dice cannot show.
Playthrough play(const Game& game, const PlayOptions& options = {}, const Context& context = {});
/// Plays many games, and sets the exact figures beside the sample where they are affordable. Throws
/// `InputError` if that would take over a year.
Simulation simulate(const Game& game, const SimulateOptions& options = {},
                    const Context& context = {});
/// Solves a game as a Markov chain: whether it ends, how long it lasts, and how its jumps and
/// squares are used. A `shape` or `jumps` that would take too long is named in `skipped`, with a
/// warning.
Analysis analyze(const Game& game, const AnalyzeOptions& options = {}, const Context& context = {});
/// The chance that a game lasts exactly, at most and at least n turns, for each n asked for.
Distribution distribution(const Game& game, const DistributionOptions& options = {},
                          const Context& context = {});
/// The chance that the piece is on each square after `options.turn` turns. One that has finished
/// stays on the last square.
Position position(const Game& game, const PositionOptions& options, const Context& context = {});
/// The chance of going from each state to each other in `options.power` turns; or the fundamental
/// matrix.
TransitionMatrix matrix(const Game& game, const MatrixOptions& options = {},
                        const Context& context = {});
/// The exact matrix of one turn, as a chain. Its labels are the squares, as in `52`, `waiting` or
/// `19 wait 1`; `init` marks its start, and `end` its finish.
MarkovChain markov_chain(const Game& game, const Context& context = {});
/// The stationary distributions, decay rate and eigenvalues of the matrix of one turn, in proven
/// digits. Past 400 states the eigenvalues are left out, with a warning.
Spectrum spectrum(const Game& game, const SpectrumOptions& options = {},
                  const Context& context = {});
/// The same for any chain. The decay rate is of walks from its marked start, or else its first
/// state.
Spectrum spectrum(const MarkovChain& chain, const SpectrumOptions& options = {},
                  const Context& context = {});
/// Each seat's chance of finishing first, and how long that takes: solved, or sampled if
/// `options.games` is set. Throws `InputError` if a race in fractions, or of pieces that meet, is
/// too large to solve.
Race race(const Game& game, const RaceOptions& options = {}, const Context& context = {});
/// The best way to make a game's choices, whatever `Game::strategies` says, beside simpler ways.
BestStrategy strategy(const Game& game, const StrategyOptions& options = {},
                      const Context& context = {});
/// The mean, the spread and the chance of finishing under each change of one kind to a game.
Sweep sweep(const Game& game, const SweepOptions& options, const Context& context = {});
/// Searches for jumps that give the length asked for, with the size and rules of `game`. Missing
/// the goal is no error: see `Design::reached`. Cancelling ends the search and returns the best
/// board so far.
Design design(const Game& game, const DesignOptions& options, const Context& context = {});
/// The classes and stationary distributions of any chain and, from a start, where and how soon a
/// walk ends. Throws `InputError` on a name that is no state's.
ChainAnalysis analyze(const MarkovChain& chain, const ChainOptions& options = {},
                      const Context& context = {});

/// Draws a game, and returns the bytes of a file in `options.format`. Throws `InputError` if
/// `options.image` cannot be read.
std::string plot(const Game& game, const PlotOptions& options = {}, const Context& context = {});
/// The same for a chart of a sweep's rows.
std::string plot(const Sweep& sweep, PictureFormat format);
/// The text of a self-contained HTML page about a game. A part that would take over a few seconds
/// is left out, and the page says so.
std::string report(const Game& game, const ReportOptions& options = {},
                   const Context& context = {});

/// How `write` sets a result out.
enum class Format {
  /// For people, without colour. Only the head of a long table is shown.
  text,
  /// The whole result, with the keys of docs/commands.md.
  json,
  /// Its main table.
  csv,
  /// For Graphviz: the steps of a `TransitionMatrix` or of the chain of a `ChainAnalysis`.
  dot,
  /// The tables of an `Analysis`, a `Distribution`, a `Position`, a `TransitionMatrix` or a
  /// `ChainAnalysis`. The file compiles by itself, and can be `\input` too.
  latex,
};

/// For `write`.
struct WriteOptions {
  /// The significant digits of the figures in text and LaTeX, from 1 to 10,000; of a double, no
  /// more than are proven. Unset: as many as suit each figure. A `Spectrum` has its own.
  std::optional<int> digits;
};

/// Writes any of the structs that are returned above, as the command would. A failure to write
/// shows in the state of `out`. Throws `InputError` if the format cannot hold this result.
template <class Result>
void write(std::ostream& out, const Result& result, Format format, const WriteOptions& options);
template <class Result>
void write(std::ostream& out, const Result& result, Format format = Format::text) {
  write(out, result, format, WriteOptions{});
}

}  // namespace ladders
