#pragma once

#include "ladders/process/draw_search.hpp"
#include "ladders/process/sampler.hpp"
#include "ladders/rules/teams/team_race.hpp"
#include "ladders/solving/simulation/lead_watch.hpp"
#include "ladders/solving/simulation/random.hpp"

namespace ladders {

/// Finds the races of teams that nobody can win any more. The race and the work must outlive it.
class TeamDraws {
 public:
  TeamDraws(const TeamRace& race, Work& work)
      : most_steps_(most_squares_held /
                    (race.board().last() * static_cast<std::int64_t>(race.seats()) + 50)),
        search_(race, race, most_steps_, work) {}

  /// Whether so many steps of a search prove it.
  bool is_drawn(const TeamPosition& position, std::int64_t steps) {
    steps = std::min(steps, most_steps_);
    return search_.proves_draw(position, steps);
  }

 private:
  /// A position has a few bytes for each square of each seat, and a search keeps one for each step.
  static constexpr std::int64_t most_squares_held = 5'000'000;

  std::int64_t most_steps_;
  DrawSearch<TeamRace, TeamRace> search_;
};

/// A turn with more rolls than this is taken to have no end.
inline constexpr std::int64_t most_rolls_in_a_team_turn = 100'000;

/// Plays games of teams for one thread, and counts their lengths in the turns of all players. Of a
/// player alone it counts the events too. All that it is given must outlive it.
class TeamKernel {
 public:
  TeamKernel(const TeamRace& race, const TeamPosition& first, std::int64_t max_rounds,
             bool watches_leads, Work& work);

  /// Steps are as in `play_out`.
  std::int64_t play(Random& random, Tally& tally, std::int64_t most_steps);

 private:
  struct Referee;

  const TeamRace& race_;
  const TeamPosition& first_;
  std::int64_t max_rounds_;
  Work& work_;
  OutcomeSampler sampler_;
  TeamDraws draws_;
  std::optional<LeadWatch> leads_;
};

}  // namespace ladders
