#pragma once

// How much of a game its charts show, in `plot` and in the report alike.

#include "ladders/presentation/pictures/charts/charts.hpp"
#include "ladders/solving/analysis/solved_game.hpp"

namespace ladders {

/// The exact share of games that are over, as far as a chart needs; empty if over `budget`.
LengthCurve curve_for_chart(SolvedGame& game, const Analysis& exact, double budget);

/// About the turn by which all but exp(-`tail`) of the games are over or trapped, for a `tail` of
/// up to 7. A few very long games do not stretch it.
double turns_to_show(SolvedGame& game, const Analysis& exact, double tail);

/// At how many turns up to `last`, and at most `wanted`, the game can be looked at within `budget`.
/// 0 if they would be too few to be worth showing.
double affordable_stops(const Model& model, const Analysis& exact, double last, double wanted,
                        double budget);

/// The spectrum, with enough digits to show how far its decay rate is from 1.
Spectrum spectrum_to_show(SolvedGame& game);
/// The same, unless a game with so many states between turns would take over some seconds.
std::optional<Spectrum> spectrum_if_quick(SolvedGame& game, std::int64_t states);
/// For each of `exact.squares`, the mean turns left in the games from there that finish;
/// infinite if none does.
std::vector<Number> turns_left_if_finished(SolvedGame& game, const Analysis& exact);

}  // namespace ladders
