#include "ladders/rules/settings/grid.hpp"

#include <set>

#include "ladders/base/work/limits.hpp"
#include "ladders/rules/settings/paths.hpp"
#include "ladders/rules/settings/traits.hpp"

namespace ladders {
namespace {

/// The smallest rectangle that holds some cells.
struct Extent {
  Cell least{limits::numbered_side, limits::numbered_side};
  Cell most;

  bool holds(Cell cell) const {
    return cell.column >= least.column && cell.column <= most.column && cell.rank >= least.rank &&
           cell.rank <= most.rank;
  }
  void include(Cell cell) {
    least = {std::min(least.column, cell.column), std::min(least.rank, cell.rank)};
    most = {std::max(most.column, cell.column), std::max(most.rank, cell.rank)};
  }
};

/// The free cell that is nearest to the `end` of a path. Of those, it is within the board if it can
/// be, and then straight on from the cell `before` that end.
Cell free_cell_beside(Cell end, Cell before, const std::set<Cell>& used, const Extent& board) {
  const auto distance = [](Cell one, Cell other) {
    return std::hypot(one.column - other.column, one.rank - other.rank);
  };
  const auto cost = [&](Cell cell) {
    return std::tuple(distance(cell, end), !board.holds(cell), -distance(cell, before));
  };
  Cell best{board.least.column - 1, end.rank};
  for (int column = board.least.column - 1; column <= board.most.column + 1; ++column) {
    for (int rank = board.least.rank - 1; rank <= board.most.rank + 1; ++rank) {
      const Cell cell{column, rank};
      if (cost(cell) < cost(best) && !used.contains(cell)) best = cell;
    }
  }
  return best;
}

}  // namespace

Grid::Grid(const Game& game)
    : first(first_square(game)),
      last(last_square(game)),
      columns(std::min(game.squares, game.columns.value_or(
                                         static_cast<int>(std::ceil(std::sqrt(game.squares)))))),
      rows((game.squares + columns - 1) / columns) {
  if (!game.paths.empty()) {
    follow_paths(game);
  } else if (is_ring(game) && game.squares <= limits::framed_squares) {
    follow_frame();
  }
  if (is_zigzag()) return;
  squares_.assign(static_cast<std::size_t>(columns) * rows, last + 1);
  for (Square square = first; square <= last; ++square)
    squares_[row_of(square) * columns + column_of(square)] = square;
}

void Grid::follow_frame() {
  // A frame has an even number of cells, so an odd ring leaves the last one empty.
  const int steps_in_a_half = std::max(last / 2 + 1, 2);
  rows = steps_in_a_half / 2 + 1;
  columns = steps_in_a_half + 2 - rows;
  auto& places = paths_.emplace_back();
  for (int column = columns - 1; column > 0; --column) places.push_back({column, rows - 1});
  for (int row = rows - 1; row > 0; --row) places.push_back({0, row});
  for (int column = 0; column < columns - 1; ++column) places.push_back({column, 0});
  for (int row = 0; row < rows - 1; ++row) places.push_back({columns - 1, row});
}

void Grid::follow_paths(const Game& game) {
  std::vector<std::vector<Cell>> paths;
  std::set<Cell> used;
  Extent board;
  const auto take = [&](Cell cell) {
    used.insert(cell);
    board.include(cell);
    return cell;
  };
  for (const std::string& text : game.paths)
    std::ranges::for_each(paths.emplace_back(cells_of_path(text)), take);
  for (auto& cells : paths) {
    if (is_ring(game)) break;
    const std::size_t inward = cells.size() > 1 ? 1 : 0;
    if (std::ssize(cells) < game.squares)
      cells.push_back(take(free_cell_beside(cells.back(), cells.rbegin()[inward], used, board)));
    cells.insert(cells.begin(), take(free_cell_beside(cells.front(), cells[inward], used, board)));
  }
  columns = board.most.column - board.least.column + 1;
  rows = board.most.rank - board.least.rank + 1;
  for (const auto& cells : paths) {
    auto& places = paths_.emplace_back();
    for (const Cell cell : cells)
      places.push_back({cell.column - board.least.column, board.most.rank - cell.rank});
  }
}

Game with_filling_columns(Game game) {
  if (game.columns || !game.paths.empty() || is_ring(game)) return game;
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
