#include "ladders/solving/race/timeline.hpp"

#include "ladders/base/words/words.hpp"
#include "ladders/markov/quantiles/refiner.hpp"
#include "ladders/solving/analysis/shape.hpp"

namespace ladders {

void note_share_over(Race& race, std::int64_t total_turns, double share) {
  std::vector<double>& over = race.over_by_turn;
  over.resize(std::min(total_turns, limits::listed_race_turns + 1), over.empty() ? 0 : over.back());
  if (total_turns <= limits::listed_race_turns) over.push_back(share);
}

void refuse_unsettled_race() {
  fail<TooLarge>(
      "this race lasts too many rounds to follow one by one, and does not settle to a steady "
      "rate; sample it with `games`, or use fewer players or a shorter game");
}

void mark_list_as_cut(Race& race, Work& work) {
  race.distribution_is_cut = true;
  work.warn(
      fmt::format("this race is too long to list round by round, so its distribution stops after "
                  "{}; the other figures are of the whole race",
                  counted(race.distribution.back().round, "round")));
}

QuantileWatches::QuantileWatches() {
  for (const int percent : quantile_percents) watches.emplace_back(Rational(percent, 100));
}

void set_race_quantile(Race& race, int percent,
                       const std::function<std::optional<TurnRange>()>& find, Work& work) {
  TurnCount turns;
  try {
    if (const auto range = find()) turns = reported_turn(quantile_name(percent), *range, work);
  } catch (const TooLarge& error) {
    return work.warn(fmt::format("{}, so it is left out", reason(error)));
  }
  set_quantile(race.total_turns, percent, turns);
  set_quantile(race.rounds, percent, turns ? round_of_turn(*turns, race.players) : turns);
}

void set_quantiles(Race& race, std::span<const std::optional<TurnRange>> total_turns, Work& work) {
  for (std::size_t i = 0; i < quantile_percents.size(); ++i)
    set_race_quantile(
        race, quantile_percents.at(i), [&] { return total_turns[i]; }, work);
}

}  // namespace ladders
