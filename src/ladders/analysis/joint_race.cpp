#include <cmath>

#include "ladders/analysis/joint_chain.hpp"
#include "ladders/analysis/race.hpp"
#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"
#include "ladders/chain/absorption.hpp"
#include "ladders/chain/evolution.hpp"

namespace ladders {
namespace {

/// Fills in the chances and the moments. Returns about how many turns the distribution runs to.
template <class T>
double solve_outcome(const JointChain& joint, const Fate& fate, Race& race, Work& work) {
  work.progress("Solving the race", -1);
  Absorption<T> walk(joint.chain, fate, joint.start, work);
  const Vector<T> arrivals = walk.arrivals();
  race.win.clear();
  for (const State win : joint.wins) race.win.push_back(to_number(arrivals[win]));
  race.error_bound = walk.error();
  race.finish_probability = walk.reported_probability();

  const auto measure = [&](const Flags& counted, Race::Length& length) {
    const Solution<T> remaining = walk.remaining(counted);
    const auto mean = walk.mean(remaining);
    const T variance = walk.variance(counted, remaining).value;
    length.mean = walk.is_certain() ? to_number(mean.value) : infinity;
    length.stddev = walk.is_certain() ? square_root(variance) : infinity;
    if (walk.is_certain()) race.error_bound = std::max(race.error_bound, mean.error);
    return to_double(mean.value) - std::log(unlisted_race_share) * std::sqrt(to_double(variance));
  };
  measure(joint.begins_round, race.rounds);
  return measure(joint.chain.begins_turn, race.total_turns);
}

template <class T>
void follow_rounds(const JointChain& joint, const Fate& fate, double expected_turns, Race& race,
                   Work& work) {
  const auto refuse = [] {
    fail<TooLarge>("this race lasts too many rounds to follow one by one; sample it with --games");
  };
  if (!(expected_turns <= limits::rows)) refuse();
  Evolution<T> evolution(joint.chain, joint.start, joint.wins, work);
  evolution.require_affordable("without --games", static_cast<std::int64_t>(expected_turns),
                               expected_turns, [&] { return expected_turns; });
  const auto can_finish = Vector<T>::indicator(fate.can_finish);
  RaceTimeline<T> timeline(race);
  timeline.add(0, T{});
  while (to_double(evolution.weighted(can_finish)) >
         unlisted_race_share * to_double(evolution.finished())) {
    if (evolution.turn() > 4 * limits::rows) refuse();
    for (int seat = 0; seat < race.players; ++seat) {
      work.progress("Following the race",
                    std::min(static_cast<double>(evolution.turn()) / expected_turns, 1.0));
      evolution.advance();
      timeline.add(evolution.turn(), evolution.just_finished());
    }
  }
}

}  // namespace

Race solve_joint_race(const Model& model, const std::vector<Square>& seats, bool fractions,
                      Work& work) {
  const double states = JointChain::most_states(model.game, seats.size());
  if (fractions && states > limits::exact_joint_states) {
    fail<TooLarge>(
        "--fractions: the pieces together have {:.3g} states, and exact races are solved up to {}; "
        "leave out --fractions, or use fewer players or squares",
        states, grouped(limits::exact_joint_states));
  }
  if (JointChain::is_too_large(model.game, seats.size())) {
    fail<TooLarge>(
        "--bump: the pieces together have {:.3g} states, and races are solved up to {} (fewer with "
        "many faces); sample this one with --games 1e6",
        states, grouped(limits::joint_states));
  }
  const JointChain joint(model.game, seats, work);
  const Fate fate(joint.chain, joint.wins);
  Race race{.players = static_cast<int>(seats.size())};
  const double turns = in_arithmetic(
      fractions, [&]<class T>() { return solve_outcome<T>(joint, fate, race, work); });
  in_fractions_or_doubles(fractions,
                          [&]<class T>() { follow_rounds<T>(joint, fate, turns, race, work); });
  return race;
}

}  // namespace ladders
