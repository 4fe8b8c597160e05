#pragma once

#include <iosfwd>
#include <string>

#include "ladders/context.hpp"
#include "ladders/game.hpp"
#include "ladders/markov_chain.hpp"
#include "ladders/options.hpp"
#include "ladders/results.hpp"

// One function for each command. All throw `InputError` on bad input and `Cancelled` on request,
// print nothing, and may be called from several threads at once.

namespace ladders {

std::string version();

BoardView show(const Game& game, const Context& context = {});
Playthrough play(const Game& game, const PlayOptions& options = {}, const Context& context = {});
Simulation simulate(const Game& game, const SimulateOptions& options = {},
                    const Context& context = {});
Analysis analyze(const Game& game, const AnalyzeOptions& options = {}, const Context& context = {});
Distribution distribution(const Game& game, const DistributionOptions& options = {},
                          const Context& context = {});
Position position(const Game& game, const PositionOptions& options, const Context& context = {});
TransitionMatrix matrix(const Game& game, const MatrixOptions& options = {},
                        const Context& context = {});
Spectrum spectrum(const Game& game, const SpectrumOptions& options = {},
                  const Context& context = {});
Spectrum spectrum(const MarkovChain& chain, const SpectrumOptions& options = {},
                  const Context& context = {});
Race race(const Game& game, const RaceOptions& options = {}, const Context& context = {});
Sweep sweep(const Game& game, const SweepOptions& options, const Context& context = {});
/// Cancelling ends the search and returns the best board so far.
Design design(const Game& game, const DesignOptions& options, const Context& context = {});
ChainAnalysis analyze(const MarkovChain& chain, const ChainOptions& options = {},
                      const Context& context = {});

/// The bytes of a picture file.
std::string plot(const Game& game, const PlotOptions& options = {}, const Context& context = {});
std::string plot(const Sweep& sweep, PictureFormat format);
/// A self-contained HTML page.
std::string report(const Game& game, const ReportOptions& options = {},
                   const Context& context = {});

enum class Format { text, json, csv };

/// Writes any of the results above as the command would.
template <class Result>
void write(std::ostream& out, const Result& result, Format format = Format::text);

}  // namespace ladders
