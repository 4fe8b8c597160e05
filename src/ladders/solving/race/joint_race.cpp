#include "ladders/solving/race/joint_race.hpp"

#include <cmath>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/markov/evolution/evolution.hpp"
#include "ladders/markov/quantiles/quantiles.hpp"
#include "ladders/solving/race/timeline.hpp"

namespace ladders {
namespace {

/// Fills in the chances, the means, their spreads and `error_bound`. Gives what `find_quantiles`
/// needs to know of the total turns.
template <class T>
QuantileQuery solve_outcome(const JointChain& joint, const Reachability& reach, Race& race,
                            SystemOptions options, Work& work) {
  work.progress("Solving the race", -1);
  SolvedChain solved(joint.chain, work, options);
  Absorption<T> walk(solved, reach, joint.start);
  const Vector<T> arrivals = walk.arrivals();
  race.win.clear();
  for (const State win : joint.wins) race.win.push_back(to_number(arrivals[win]));
  race.finish_probability = walk.reported_probability();
  race.error_bound = walk.chance_error();

  const auto measure = [&](const Flags& counted, Race::Length& length) -> Length {
    const Solution<T> remaining = walk.remaining(counted);
    const auto [mean, error] = walk.mean(remaining);
    if (walk.is_certain()) race.error_bound = std::max(race.error_bound, error);
    const T variance = walk.variance(counted, remaining).value;
    length.mean = walk.is_certain() ? to_number(mean) : infinity;
    length.mean_if_finished = length.mean;
    if (!walk.is_certain()) {
      length.mean_if_finished =
          walk.is_possible() ? to_number(walk.mean_if_finished(counted)) : undefined;
      race.error_bound = std::max(race.error_bound, walk.error());
    }
    length.stddev = walk.is_certain() ? square_root(variance) : infinity;
    return {to_double(mean), to_wide(variance).sqrt().to_double()};
  };
  measure(joint.begins_round, race.rounds);
  const Length turns = measure(joint.chain.begins_turn, race.total_turns);
  race.mean_total_rolls = race.total_turns.mean;
  const Flags& counts_turn = joint.chain.begins_turn;
  const auto unfinished = joint.wins.front();
  if (walk.is_certain() &&
      !std::equal(counts_turn.begin(), counts_turn.begin() + unfinished, joint.rolls.begin())) {
    const auto [rolls, error] = walk.mean(walk.remaining(joint.rolls));
    race.mean_total_rolls = to_number(rolls);
    race.error_bound = std::max(race.error_bound, error);
  }
  return quantile_query(walk, joint.start, turns);
}

/// Lists the rounds, and narrows down the quantiles on the way.
template <class T>
void list_rounds(const JointChain& joint, const Reachability& reach, Length length,
                 QuantileWatches& quantiles, Race& race, Work& work) {
  SolvedChain solved(joint.chain, work);
  Evolution<T> evolution(solved, joint.start, joint.wins);
  constexpr double readings_in_a_turn = 4;
  const auto cost = [&](double turns) {
    return evolution.stepping_cost(turns) +
           turns * readings_in_a_turn * evolution.reading_cost(turns);
  };
  const double expected_turns = length.horizon(-std::log(unlisted_race_share));
  // Long fractions are as slow to write out as to find.
  const double allowed = race_budget / (is_exact<T> ? 5 : 1);
  const bool is_whole =
      expected_turns / race.players <= most_listed_rounds && cost(expected_turns) <= allowed;
  const std::int64_t most_rounds = is_whole ? 2 * most_listed_rounds : rounds_of_a_cut_list;
  const double budget = is_whole ? 2 * allowed : race_budget / 50;

  const auto can_finish = Vector<T>::indicator(reach.can_finish);
  RaceTimeline<T> timeline(race);
  timeline.add(0, T{});
  while (to_double(evolution.weighted(can_finish)) >
         unlisted_race_share * to_double(evolution.finished())) {
    const auto turns = static_cast<double>(evolution.turn());
    if (race.distribution.back().round == most_rounds || cost(turns) > budget)
      return mark_list_as_cut(race, work);
    work.progress("Following the race", std::min(turns / expected_turns, 1.0));
    for (int seat = 0; seat < race.players; ++seat) {
      evolution.advance();
      timeline.add(evolution.turn(), evolution.just_finished());
      if (!quantiles.are_bounded())
        quantiles.observe(evolution.turn(), to_double(evolution.finished()),
                          evolution.stepping_error());
    }
  }
}

}  // namespace

Race solve_joint_race(const Model& model, const std::vector<Square>& seats, bool fractions,
                      bool has_rounds, Work& work) {
  const double states = JointChain::most_states(model, seats.size());
  if (fractions &&
      (states > limits::exact_joint_states || JointChain::is_too_large(model, seats.size()))) {
    fail<TooLarge>(
        "`fractions`: the pieces together have {:.3g} states, and this kind of race is solved "
        "exactly up to {}; "
        "leave out `fractions`, or use fewer players or squares",
        states, grouped(limits::exact_joint_states));
  }
  return solve_joint_race(JointChain(model, seats, work), fractions, has_rounds, work);
}

Race solve_joint_race(const JointChain& joint, bool fractions, bool has_rounds, Work& work,
                      SystemOptions options) {
  const Reachability reach(joint.chain, joint.wins);
  Race race{.players = static_cast<int>(joint.wins.size())};
  QuantileQuery query = in_arithmetic(
      fractions, [&]<class T>() { return solve_outcome<T>(joint, reach, race, options, work); });
  if (!has_rounds) return race;
  QuantileWatches quantiles;
  in_fractions_or_doubles(fractions, [&]<class T>() {
    list_rounds<T>(joint, reach, query.length, quantiles, race, work);
  });
  std::vector<std::optional<TurnRange>> ranges;
  for (const QuantileWatch& watch : quantiles.watches) {
    ranges.emplace_back(watch.range);
    if (!watch.range.is_decided()) query.shares.push_back(watch.share());
  }
  if (!query.shares.empty()) {
    query.budget = race_budget;
    SolvedChain solved(joint.chain, work);
    const auto found = find_quantiles(solved, reach, query).quantiles;
    auto next = found.begin();
    for (auto& range : ranges) {
      if (!range->is_decided()) range = *next++;
    }
  }
  set_quantiles(race, ranges, work);
  return race;
}

}  // namespace ladders
