#pragma once

#include "ladders/race.hpp"
#include "ladders/rules/teams/team_race.hpp"
#include "ladders/solving/analysis/solved_game.hpp"

namespace ladders {

/// The figures of `options.games` races that are played from these squares.
Race sampled_race(SolvedGame& game, const std::vector<Square>& seats, const RaceOptions& options);
Race sampled_race(const TeamRace& race, const TeamPosition& first, const RaceOptions& options,
                  Work& work);

}  // namespace ladders
