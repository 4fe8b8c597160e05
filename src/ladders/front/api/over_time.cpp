#include "ladders/solving/analysis/over_time.hpp"

#include <algorithm>

#include "ladders/base/values/sorting.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/distribution.hpp"
#include "ladders/front/api/teams.hpp"
#include "ladders/front/api/write.hpp"
#include "ladders/solving/analysis/long_run.hpp"
#include "ladders/solving/strategy/best_policy.hpp"
#include "ladders/write.hpp"

namespace ladders {

Distribution distribution(const Game& game, const DistributionOptions& options,
                          const Context& context) {
  require_finish(game, "distribution");
  auto turns = options.turns;
  for (const auto turn : turns) require_between(mention("turns"), turn, 0, limits::turn);
  sort_uniquely(turns);
  Work work(context);
  if (has_several_pieces(game)) {
    TeamMatch match = team_match(game, options.at, 1, options.fractions, work);
    LoneTeam team(match);
    Distribution result{.game = match.game(),
                        .can_finish = team.course().is_possible(),
                        .trap_squares = team.trap_squares()};
    result.rows = distribution_rows(team, turns, options.fractions);
    return result;
  }
  const PlayedBoard board = board_to_play(game, options.fractions, work);
  SolvedGame solved(board, options.at, work);
  const Model& model = solved.model();
  Distribution result{.game = board.game(),
                      .at = options.at,
                      .can_finish = model.is_possible(),
                      .trap_squares = model.trap_squares()};
  result.rows = distribution_rows(solved, turns, options.fractions);
  return result;
}

Position position(const Game& game, const PositionOptions& options, const Context& context) {
  require_between(mention("turn"), options.turn, 0, limits::turn);
  Work work(context);
  const PlayedBoard board = board_to_play(game, options.fractions, work);
  SolvedGame solved(board, options.at, work);
  Position result;
  if (is_ring(game)) {
    result = position_on_ring(solved, find_long_run(solved, options.fractions).value, options.turn,
                              options.fractions);
  } else {
    for_each_position(solved, {options.turn}, options.fractions,
                      [&](Position&& found) { result = std::move(found); });
  }
  result.game = board.game();
  result.at = options.at;
  return result;
}

template void write(std::ostream&, const Distribution&, Format, const WriteOptions&);
template void write(std::ostream&, const Position&, Format, const WriteOptions&);

}  // namespace ladders
