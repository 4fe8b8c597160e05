#pragma once

// The commands that others are made of, on a game that they share. Its placed squares stand for
// `at`, and its `Work` for the context.

#include "ladders/front/api/analyze.hpp"
#include "ladders/matrix.hpp"
#include "ladders/race.hpp"
#include "ladders/simulation.hpp"
#include "ladders/solving/race/effort.hpp"
#include "ladders/spectrum.hpp"
#include "ladders/sweep.hpp"

namespace ladders {

Simulation simulate(SolvedGame& game, const SimulateOptions& options);
/// `seats` are among the game's placed squares, and stand for `players` too.
Race race(SolvedGame& game, const std::vector<Square>& seats, const RaceOptions& options);
/// Solved; nothing if that is too large, or would take more than the effort allows.
std::optional<Race> race_within(SolvedGame& game, const std::vector<Square>& seats,
                                RaceEffort effort);
Sweep sweep(SolvedGame& game, const SweepOptions& options);

// These two solve no equations of the game, and need only its chain.
TransitionMatrix matrix(const GameChain& chain, const MatrixOptions& options, Work& work);
Spectrum spectrum(const GameChain& chain, const SpectrumOptions& options, Work& work);

}  // namespace ladders
