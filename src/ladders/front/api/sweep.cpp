#include <algorithm>

#include "ladders/base/work/limits.hpp"
#include "ladders/front/api/on_solved_game.hpp"
#include "ladders/front/api/sweep_players.hpp"
#include "ladders/front/api/write.hpp"
#include "ladders/solving/search/sweep.hpp"
#include "ladders/solving/strategy/best_policy.hpp"
#include "ladders/sweep.hpp"
#include "ladders/write.hpp"

namespace ladders {

Sweep sweep(SolvedGame& game, const SweepOptions& options) {
  require_positive("turn_seconds", options.turn_seconds);
  Sweep result =
      options.vary == Vary::players ? sweep_players(game, options) : run_sweep(game, options);
  result.turn_seconds = options.turn_seconds;
  const auto beyond = std::ranges::find_if(
      result.rows, [](const Sweep::Row& row) { return row.mean.log10_beyond_range().has_value(); });
  if (beyond != result.rows.end())
    warn_if_beyond_range("the mean of row " + beyond->label, beyond->mean, game.work());
  return result;
}

Sweep sweep(const Game& game, const SweepOptions& options, const Context& context) {
  require_finish(game, "sweep");
  Work work(context);
  const PlayedBoard board = board_to_play(game, options.fractions, work);
  SolvedGame solved(board, work, {.goal = sweep_goal});
  return sweep(solved, options);
}

template void write(std::ostream&, const Sweep&, Format, const WriteOptions&);

}  // namespace ladders
