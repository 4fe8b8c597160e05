#pragma once

// The commands for a game that needs a `TeamBoard`. The public functions turn to these.

#include "ladders/front/api/analyze.hpp"
#include "ladders/ladders.hpp"
#include "ladders/presentation/report/contents.hpp"
#include "ladders/solving/teams/lone_team.hpp"

namespace ladders {

/// With the warnings of `Board`, and the work's table. `at` has a piece of each of the first seats.
TeamMatch team_match(Game game, std::span<const Square> at, std::size_t players, bool fractions,
                     Work& work);
TeamMatch team_match(const Game& game, std::optional<Square> at, std::size_t players,
                     bool fractions, Work& work);

/// Solved as far as it can be, and for the rest sampled, unless `options.games` asks for that.
Race race(TeamMatch& match, const RaceOptions& options);
/// Of a match whose seats play `best`. `seed` is for those of `WinningStrategy::matches` that are
/// sampled; without one there are none.
WinningStrategy winning_strategy(TeamMatch& match, const WinningOptions& options,
                                 std::optional<std::uint64_t> seed);
/// New games of a strategy against each of some others, in either seat.
std::vector<WinningStrategy::Match> matches_against(TeamMatch& match,
                                                    std::span<const Strategy> others,
                                                    std::uint64_t seed);

TeamReportContents team_report(const Game& game, const ReportOptions& options, Work& work);
/// Like `race`, for a page that says itself what is sampled. `games` are just for that.
Race race_somehow(TeamMatch& match, std::optional<std::int64_t> games, std::uint64_t seed);

// These are of a player alone.

Analysis analyze(TeamMatch& match, LoneTeam& team, const AnalysisPlan& plan);
Simulation simulate(TeamMatch& match, const SimulateOptions& options);
BestStrategy best_strategy(TeamMatch& match, const StrategyOptions& options);

/// The face of a value that was rolled. Throws `InputError`.
Face face_rolled(const TeamBoard& board, int value);

}  // namespace ladders
