#include "ladders/api/write.hpp"
#include "ladders/game/board.hpp"
#include "ladders/game/grid.hpp"
#include "ladders/ladders.hpp"

namespace ladders {

BoardView show(const Game& game, const Context& context) {
  Work work(context);
  BoardView view{Board(game, work).game()};
  const Grid grid(view.game);
  view.grid.assign(grid.rows, std::vector<Square>(grid.columns));
  for (Square square = 1; square <= game.squares; ++square)
    view.grid[grid.row_of(square)][grid.column_of(square)] = square;
  return view;
}

template void write(std::ostream&, const BoardView&, Format, const WriteOptions&);

}  // namespace ladders
