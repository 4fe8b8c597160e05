#pragma once

#include "ladders/rules/teams/team_race.hpp"
#include "ladders/solving/analysis/solved_game.hpp"
#include "ladders/solving/simulation/general_kernel.hpp"

namespace ladders {

struct Experiment {
  /// Its placed squares are those of the pieces. Play goes without its chain unless that is built.
  SolvedGame& game;
  std::int64_t games;
  std::uint64_t seed;
  /// In a race, counted over all players.
  std::int64_t max_turns;
  /// For one part of a sample: the games to forecast the time of, or 0 for no forecast.
  std::optional<std::int64_t> games_to_announce;

  const PlayedBoard& board() const { return game.board(); }
  const Model* model() const { return game.has_model() ? &game.model() : nullptr; }
};

/// Both play on all threads. Games come in blocks whose size and seeds depend on the experiment
/// alone, so the threads change nothing. They warn at once if they will take long.
Tally play_games(const Experiment& experiment, Square start, Work& work);
Tally play_races(const Experiment& experiment, const std::vector<Square>& seats, bool watches_leads,
                 Work& work);

/// The same for teams, of one player or more.
struct TeamExperiment {
  const TeamRace& race;
  const TeamPosition& first;
  std::int64_t games;
  std::uint64_t seed;
  std::int64_t max_rounds;
  bool watches_leads = false;

  const Board& board() const { return race.board().board(); }
};
Tally play_teams(const TeamExperiment& experiment, Work& work);

}  // namespace ladders
