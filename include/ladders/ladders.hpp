#pragma once

#include <string>

#include "ladders/analysis.hpp"
#include "ladders/chain_analysis.hpp"
#include "ladders/design.hpp"
#include "ladders/distribution.hpp"
#include "ladders/matrix.hpp"
#include "ladders/play.hpp"
#include "ladders/plot.hpp"
#include "ladders/race.hpp"
#include "ladders/report.hpp"
#include "ladders/show.hpp"
#include "ladders/simulation.hpp"
#include "ladders/spectrum.hpp"
#include "ladders/strategy.hpp"
#include "ladders/sweep.hpp"
#include "ladders/winning_strategy.hpp"
#include "ladders/write.hpp"

// The whole interface. Each header has a command's options, its result and its function.
//
// The functions throw `InputError` on an unsound game, a bad option or a request past a limit
// (docs/reference/limits.md), and `Cancelled` on request. They print nothing, send their warnings
// to the `Context`, and may be called from several threads at once.
//
// Use the structs by the names of their members, as in `{.players = 3}` and `race.win`. A release
// may add members anywhere, so do not fill or unpack them by position.
//
// Three options recur, and have a comment only where they mean something else:
//
//   at         Asks about a piece that is in play on that square, from 0 to the last. Its jump is
//              not set off, and penalties still lead to `Game::start`. Unset: a new game.
//              It may be `jail_square`.
//   seed       Repeats a run, on any number of threads. Unset: one is drawn and reported.
//   fractions  Works in exact arithmetic, so that figures have `Number::exact`.
//
// Results are named after the JSON keys of docs/reference/results.md. `game` is the game that was
// asked about, with its jumps by rising `from`. `at` repeats the option, and `seed` is the one that
// was given or drawn. Lengths are in turns, and chances and shares run from 0 to 1.

namespace ladders {

/// Of the library that is linked, as in `0.3.0`.
std::string version();

}  // namespace ladders
