#pragma once

// The cells of a board, and the paths over them.

#include <compare>

#include "ladders/game.hpp"

namespace ladders {

/// A place on the board, counted from 0 at the bottom left, which is `a1`.
struct Cell {
  int column = 0;
  int rank = 0;

  std::string name() const;
  auto operator<=>(const Cell&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm
};

/// Reads text such as `a4-a1 b1-b8`. Throws `InputError` if a cell comes twice.
std::vector<Cell> cells_of_path(std::string_view text);

/// The place in `Game::paths` of a seat's path; 0 if there are none.
inline std::size_t path_of_seat(const Game& game, std::size_t seat, std::size_t players) {
  return seat * game.paths.size() / players;
}

}  // namespace ladders
