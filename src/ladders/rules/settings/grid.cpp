#include "ladders/rules/settings/grid.hpp"

#include <set>

#include "ladders/base/words/message.hpp"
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

std::optional<BoardShape> shape_of(const Game& game) {
  if (!game.paths.empty()) return std::nullopt;
  const BoardShape wanted =
      game.shape.value_or(is_ring(game) ? BoardShape::ring : BoardShape::zigzag);
  const auto most = wanted == BoardShape::ring ? limits::framed_squares : limits::numbered_squares;
  return game.squares <= most ? wanted : BoardShape::zigzag;
}

/// Of the lengths from `least` to half as much again, the one whose last lap is the nearest to
/// full.
int fullest_lap(int cells, double least) {
  const auto unused = [&](int lap) { return (lap - cells % lap) % lap; };
  int best = static_cast<int>(std::ceil(least));
  for (int lap = best; lap <= 1.45 * least; ++lap) {
    if (unused(lap) < unused(best)) best = lap;
  }
  return best;
}

}  // namespace

Grid::Grid(const Game& game)
    : first(first_square(game)),
      last(last_square(game)),
      columns(std::min(game.squares, game.columns.value_or(
                                         static_cast<int>(std::ceil(std::sqrt(game.squares)))))),
      rows((game.squares + columns - 1) / columns),
      shape(shape_of(game)) {
  if (is_zigzag()) return;
  if (!shape) follow_paths(game);
  if (shape == BoardShape::ring) follow_frame();
  if (shape == BoardShape::spiral) follow_spiral(game.columns);
  if (shape == BoardShape::winding) follow_winding_road(game.columns);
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

void Grid::follow_spiral(std::optional<int> given_columns) {
  const int cells = last + 1;
  columns = std::min(given_columns.value_or(fullest_lap(cells, std::sqrt(cells))), cells);
  rows = (cells + columns - 1) / columns;
  auto& places = paths_.emplace_back();
  Place place{-1, rows - 1};
  Place heading{1, 0};
  // After each left turn, the side is one shorter than the one before the last.
  for (int side = columns, next_side = rows - 1; side > 0;
       side = std::exchange(next_side, side - 1)) {
    for (int step = 0; step < side; ++step) {
      place = {place.column + heading.column, place.row + heading.row};
      places.push_back(place);
    }
    heading = {heading.row, -heading.column};
  }
}

void Grid::follow_winding_road(std::optional<int> given_columns) {
  // A lap is a row, and the cell that leads up to the next. The last lap needs no such cell.
  const int cells = last + 1;
  columns = std::min(
      given_columns.value_or(fullest_lap(cells + 1, std::max(1.25 * std::sqrt(cells), 3.0)) - 1),
      cells);
  const auto height_of = [&](Square square) {
    return 2 * (square / (columns + 1)) + square % (columns + 1) / columns;
  };
  rows = height_of(last) + 1;
  auto& places = paths_.emplace_back();
  for (Square square = 0; square <= last; ++square)
    places.push_back(
        {along_zigzag(std::min(square % (columns + 1), columns - 1), square / (columns + 1)),
         rows - 1 - height_of(square)});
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

void check_shape(const Game& game) {
  if (game.shape && !game.paths.empty())
    fail("`shape` and `paths` both say where the squares lie; keep one of the two");
}

Game with_filling_columns(Game game) {
  if (game.columns || shape_of(game) != BoardShape::zigzag) return game;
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
