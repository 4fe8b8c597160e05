#pragma once

#include "ladders/draw/charts.hpp"
#include "ladders/game/model.hpp"

namespace ladders {

/// The picture that `plot` writes for one frame, before it is encoded.
Picture draw_plot(const Game& game, const PlotOptions& options, Work& work);

/// The exact share of games that are over, as far as a chart needs; empty if over `budget`.
LengthCurve curve_for_chart(const Model& model, const Analysis& exact, double budget, Work& work);

/// About the turn by which all but exp(-`tail`) of the games are over or trapped, for a `tail` of
/// up to 7. A few very long games do not stretch it.
double turns_to_show(const Model& model, const Analysis& exact, double tail, Work& work);

/// At how many turns up to `last`, and at most `wanted`, the game can be looked at within `budget`.
/// 0 if they would be too few to be worth showing.
double affordable_stops(const Model& model, const Analysis& exact, double last, double wanted,
                        double budget);

/// The spectrum, with enough digits to show how far its decay rate is from 1.
Spectrum spectrum_to_show(const Model& model, Work& work);

}  // namespace ladders
