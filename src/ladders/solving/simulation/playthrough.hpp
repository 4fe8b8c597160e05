#pragma once

#include "ladders/play.hpp"
#include "ladders/rules/race/race_process.hpp"
#include "ladders/rules/teams/team_race.hpp"

namespace ladders {

/// Plays one race from these squares, by the seed of `result` or the rolls of `options`, and adds
/// each move to `result`. Throws `InputError` for a roll that the dice cannot show.
void record_playthrough(const PlayedBoard& board, const std::vector<Square>& seats,
                        const PlayOptions& options, Playthrough& result, Work& work);

/// The same for teams.
void record_playthrough(const TeamRace& race, const TeamPosition& first, const PlayOptions& options,
                        Playthrough& result, Work& work);

/// Adds what a step of a race did to the move of which it is a part.
void record_step(const Board& board, const RacePosition& before, const RaceStep& made,
                 const RacePosition& after, Playthrough::Move& move);
/// The move that a step of teams has completed, without its turn.
Playthrough::Move move_of(const TeamBoard& board, const TeamPosition& before, const TeamStep& step);

// What the two share.

/// Play is given up at every so many rounds if nobody can finish.
inline constexpr std::int64_t rounds_between_looks = 1000;
/// Throws `TooLarge` if a list of so many is past the limit.
void require_listable(std::int64_t rows);
/// Adds the jumps and the effects of a step to a move.
void record_detours(const Board& board, const Step& step, Playthrough::Move& move);

}  // namespace ladders
