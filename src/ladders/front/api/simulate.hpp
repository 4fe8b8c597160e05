#pragma once

// What the samples of one piece and of several share.

#include "ladders/rules/board/board.hpp"
#include "ladders/simulation.hpp"
#include "ladders/solving/simulation/tally.hpp"

namespace ladders {

inline constexpr std::int64_t usual_games = 100'000;

/// With its seed, and no games yet. Throws `InputError` on a bad option.
Simulation sample_to_play(const Game& game, const SimulateOptions& options);
void record_sample(const Board& board, Tally tally, Simulation& result);

}  // namespace ladders
