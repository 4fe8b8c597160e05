#include <algorithm>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/front/api/on_solved_game.hpp"
#include "ladders/front/api/strategy.hpp"
#include "ladders/front/api/teams.hpp"
#include "ladders/front/api/write.hpp"
#include "ladders/race.hpp"
#include "ladders/rules/race/endless_turns.hpp"
#include "ladders/solving/race/solve_race.hpp"
#include "ladders/solving/simulation/sampled_race.hpp"
#include "ladders/solving/strategy/best_policy.hpp"
#include "ladders/solving/strategy/playing_to_win.hpp"
#include "ladders/write.hpp"

namespace ladders {
namespace {

std::size_t players_in_race(const Game& game, const RaceOptions& options) {
  const auto listed = std::max(std::ssize(options.at), std::ssize(game.pieces_at));
  const std::int64_t players = options.players.value_or(
      listed > 0 ? listed : std::max<std::int64_t>(std::ssize(game.strategies), 2));
  require_between(options.players ? mention("players") : message("the number of pieces in `at`"),
                  players, 1, limits::players);
  require_players_as_listed(game, options.players, listed);
  return players;
}

Race race_with(SolvedGame& game, const std::vector<Square>& seats, const RaceOptions& options,
               RaceEffort effort) {
  require_lone_pieces(game.game(), seats.size());
  refuse_endless_turns_in_race(game.board(), seats.size());
  Race result = options.games ? sampled_race(game, seats, options)
                              : solve_race(game, seats, options.fractions, effort);
  warn_if_beyond_range("the chance of finishing", result.finish_probability, game.work());
  result.game = game.game();
  result.at = options.at;
  result.plays_for = game.board().aims(seats.size());
  return result;
}

}  // namespace

Race race(SolvedGame& game, const std::vector<Square>& seats, const RaceOptions& options) {
  return race_with(game, seats, options, {});
}

std::optional<Race> race_within(SolvedGame& game, const std::vector<Square>& seats,
                                RaceEffort effort) {
  return unless_too_large([&] { return race_with(game, seats, {}, effort); });
}

Race race(const Game& game, const RaceOptions& options, const Context& context) {
  require_finish(game, "race");
  require_between(mention("games"), options.games.value_or(1), 1, limits::games);
  require_between(mention("max_rounds"), options.max_rounds, 0, limits::max_turns);
  require_positive("turn_seconds", options.turn_seconds);
  const auto timed = [&](Race result) {
    result.turn_seconds = options.turn_seconds;
    return result;
  };
  if (options.games && options.fractions)
    fail("`games` samples and `fractions=true` solves exactly; give one of them");
  if (options.leads && !options.games)
    fail("`leads` are counted in races that are played; add `games=1e5`");
  Work work(context);
  const std::size_t players = players_in_race(game, options);
  if (needs_teams(game, players)) {
    TeamMatch match = team_match(game, options.at, players, options.fractions, work);
    return timed(race(match, options));
  }
  if (options.seed && !options.games) work.warn(message("`seed` has no effect without `games`"));
  Board rules(game, work);
  for (const Square square : options.at) rules.placed(square);
  const auto seats = options.at.empty() ? std::vector(players, rules.home()) : options.at;
  const PlayedBoard board = ready_to_race(std::move(rules), seats, options.fractions, work);
  SolvedGame solved(board, seats, work);
  return timed(race(solved, seats, options));
}

template void write(std::ostream&, const Race&, Format, const WriteOptions&);

}  // namespace ladders
