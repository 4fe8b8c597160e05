#pragma once

#include <array>

#include "ladders/solving/analysis/game_equations.hpp"

namespace ladders {

/// The quantiles that are given of any length, the median among them.
inline constexpr std::array<int, 5> quantile_percents{25, 50, 75, 90, 99};
/// `the median`, `the 90% quantile`.
std::string quantile_name(int percent);

/// Files a quantile in a result that has `median` and `quantiles`.
template <class Result>
void set_quantile(Result& result, int percent, TurnCount turns) {
  if (percent == 50) {
    result.median = turns;
  } else {
    result.quantiles.push_back({percent / 100.0, turns});
  }
}

/// The minimum, mode and quantiles of the length. Each is exact, or else a warning gives its range.
/// Throws `TooLarge` if that would take over `budget` multiplications, or one is past the limit.
template <class T>
Shape find_shape(LengthEquations<T>& solved, double budget);

/// The fewest rolls that finish the game, and the squares on the way.
ShortestGame shortest_game(const Model& model);

}  // namespace ladders
