#include "ladders/show.hpp"
#include "ladders/front/api/write.hpp"
#include "ladders/rules/board/board.hpp"
#include "ladders/rules/settings/grid.hpp"
#include "ladders/write.hpp"

namespace ladders {

BoardView show(const Game& game, const Context& context) {
  Work work(context);
  BoardView view{Board(game, work).game()};
  const Grid grid(view.game);
  view.grid.assign(grid.rows, std::vector<Square>(grid.columns, grid.first - 1));
  for (Square square = grid.first; square <= grid.last; ++square)
    view.grid[grid.row_of(square)][grid.column_of(square)] = square;
  return view;
}

template void write(std::ostream&, const BoardView&, Format, const WriteOptions&);

}  // namespace ladders
