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
  TeamDraws(const TeamRace& race, Work& work) : search_(race, race, most_verdicts, work) {}

  /// Whether so many steps of a search prove it.
  bool is_drawn(const TeamPosition& position, std::int64_t steps) {
    steps = std::min(steps, most_steps);
    return search_.proves_draw(position, steps);
  }

 private:
  static constexpr std::int64_t most_verdicts = 20'000;
  static constexpr std::int64_t most_steps = 20'000;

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
