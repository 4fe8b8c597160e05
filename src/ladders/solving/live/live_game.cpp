#include "ladders/solving/live/live_game.hpp"

#include "ladders/solving/live/lone_table.hpp"
#include "ladders/solving/live/stepped_game.hpp"
#include "ladders/solving/live/team_table.hpp"

namespace ladders {

std::unique_ptr<LiveGame> make_live_game(Game game, int players, bool may_solve,
                                         const Context& context) {
  require_finish(game, "a game to play");
  game.strategies.clear();
  if (needs_teams(game, players))
    return std::make_unique<SteppedGame<TeamTable>>(game, players, may_solve, context);
  return std::make_unique<SteppedGame<LoneTable>>(game, players, may_solve, context);
}

}  // namespace ladders
