#include "ladders/analysis/joint_race.hpp"

#include <cmath>

#include "ladders/analysis/race.hpp"
#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"
#include "ladders/chain/evolution.hpp"

namespace ladders {
namespace {

template <class T>
LandmarkQuery solve_outcome_in(const JointChain& joint, const Reachability& reach, Race& race,
                               Work& work) {
  work.progress("Solving the race", -1);
  SolvedChain solved(joint.chain, work);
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
  return landmark_query(walk, joint.start, turns);
}

/// Lists the rounds, and narrows down the median on the way.
template <class T>
void list_rounds(const JointChain& joint, const Reachability& reach, Length length,
                 QuantileWatch& median, Race& race, Work& work) {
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
      if (!median.range.is_bounded())
        median.observe(evolution.turn(), to_double(evolution.finished()),
                       evolution.stepping_error());
    }
  }
}

}  // namespace

LandmarkQuery solve_outcome(const JointChain& joint, const Reachability& reach, bool fractions,
                            Race& race, Work& work) {
  return in_arithmetic(fractions,
                       [&]<class T>() { return solve_outcome_in<T>(joint, reach, race, work); });
}

Race solve_joint_race(const Model& model, const std::vector<Square>& seats, bool fractions,
                      Work& work) {
  const double states = JointChain::most_states(model, seats.size());
  if (fractions && states > limits::exact_joint_states) {
    fail<TooLarge>(
        "`fractions`: the pieces together have {:.3g} states, and exact races are solved up to {}; "
        "leave out `fractions`, or use fewer players or squares",
        states, grouped(limits::exact_joint_states));
  }
  if (JointChain::is_too_large(model, seats.size())) {
    fail<TooLarge>(
        "{}: the pieces together have {:.3g} states, and races are solved up to {} (fewer with "
        "many faces); sample this one with `games=1e6`",
        mention(setting_of_interaction(model.board().game())), states,
        grouped(limits::joint_states));
  }
  const JointChain joint(model, seats, work);
  const Reachability reach(joint.chain, joint.wins);
  Race race{.players = static_cast<int>(seats.size())};
  LandmarkQuery query = solve_outcome(joint, reach, fractions, race, work);
  QuantileWatch median(Rational(1, 2));
  in_fractions_or_doubles(fractions, [&]<class T>() {
    list_rounds<T>(joint, reach, query.length, median, race, work);
  });
  std::optional<TurnRange> range = median.range;
  if (!range->is_decided()) {
    query.shares = {median.share()};
    query.budget = race_budget;
    SolvedChain solved(joint.chain, work);
    range = find_landmarks(solved, reach, query).quantiles.front();
  }
  set_medians(race, range, work);
  return race;
}

}  // namespace ladders
