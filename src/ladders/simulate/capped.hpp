#pragma once

#include "ladders/game/model.hpp"

namespace ladders {

/// The exact figures of games that are played as the simulator plays them, for at most `max_turns`.
/// Nothing if they would take over `budget` multiplications, or are too small for doubles.
std::optional<Simulation::Capped> capped_figures(const Model& model, std::int64_t max_turns,
                                                 bool fractions, double budget, Work& work);

}  // namespace ladders
