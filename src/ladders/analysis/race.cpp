#include "ladders/analysis/race.hpp"

#include "ladders/base/words.hpp"
#include "ladders/chain/close_calls.hpp"

namespace ladders {

void mark_list_as_cut(Race& race, Work& work) {
  race.distribution_is_cut = true;
  work.warn(
      fmt::format("this race is too long to list round by round, so its distribution stops after "
                  "{}; the other figures are of the whole race",
                  counted(race.distribution.back().round, "round")));
}

void set_medians(Race& race, const std::optional<TurnRange>& total_turns, Work& work) {
  if (!total_turns) return;
  try {
    race.total_turns.median = reported_turn("the median", *total_turns, work);
    race.rounds.median = round_of_turn(*race.total_turns.median, race.players);
  } catch (const TooLarge& error) {
    race.rounds.lacks_median = race.total_turns.lacks_median = true;
    work.warn(fmt::format("{}, so it is left out", reason(error)));
  }
}

}  // namespace ladders
