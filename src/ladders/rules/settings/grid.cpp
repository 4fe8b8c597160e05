#include "ladders/rules/settings/grid.hpp"

namespace ladders {

Game with_filling_columns(Game game) {
  if (game.columns) return game;
  // The width over the height. A full rectangle is worth a longer shape.
  constexpr double widest_full = 2.5;
  constexpr double widest_with_gaps = 1.7;
  const auto gaps_with = [&](int columns) { return (columns - game.squares % columns) % columns; };
  const int fewest = Grid(game).columns;
  game.columns = fewest;
  for (int columns = fewest; columns <= game.squares; ++columns) {
    const int rows = (game.squares + gaps_with(columns)) / columns;
    if (columns > widest_full * rows) break;
    const bool has_good_shape = gaps_with(columns) == 0 || columns <= widest_with_gaps * rows;
    if (has_good_shape && gaps_with(columns) < gaps_with(*game.columns)) game.columns = columns;
  }
  return game;
}

}  // namespace ladders
