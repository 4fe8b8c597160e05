#include "ladders/solving/race/walk_outcome.hpp"

#include <cmath>

#include "ladders/markov/linear/accuracy.hpp"
#include "ladders/solving/race/timeline.hpp"

namespace ladders {

WalkOutcome::WalkOutcome(const RaceWalk& walk, std::int64_t stride, const WalkTail& tail)
    : walk_(walk),
      players_(walk.players()),
      turns_played_(std::ssize(walk.turns())),
      turns_in_stride_(stride * players_),
      ratio_(tail.ratio),
      wins_(players_) {
  sum_up();
  bound_errors(tail);
}

void WalkOutcome::sum_up() {
  const auto add_wins = [&](std::int64_t turn, Extended chance, Extended delay, Extended variance) {
    wins_[seat_of_turn(turn, players_)] += chance;
    turns_.add(turn + delay, chance, variance);
    rounds_.add(round_of_turn(turn, players_) + delay / players_, chance,
                variance / players_ / players_);
  };
  // A turn of the last stride comes again n = 1, 2, ... strides later, smaller by r^n. Those sum to
  // r / (1 - r), and their n has mean 1 / (1 - r) and variance r / (1 - r)^2.
  const Extended repeats = ratio_ / (1 - ratio_);
  const Extended delay = turns_in_stride_ / (1 - ratio_);
  for (std::int64_t turn = 1; turn <= turns_played_; ++turn) {
    const auto [won, rolls] = walk_.turns()[turn - 1];
    won_by_.push_back(won_by_.back() + won);
    add_wins(turn, won, 0, 0);
    rolls_ += rolls;
    if (turn <= turns_played_ - turns_in_stride_) continue;
    won_in_stride_ += won;
    add_wins(turn, won * repeats, delay, ratio_ * delay * delay);
    rolls_ += rolls * repeats;
  }
}

void WalkOutcome::bound_errors(const WalkTail& tail) {
  const auto won = static_cast<double>(turns_.weight());
  const auto mean = static_cast<double>(turns_.mean());
  const auto mean_square = static_cast<double>(turns_.variance()) + mean * mean;
  const auto played = static_cast<double>(turns_played_);
  // A mean is a sum of turns over a sum of chances, so the relative errors of both add.
  const auto relative_error = [&](double of_chance, double of_turns) {
    const double of_mean = of_turns / (won * mean) + of_chance / won;
    if (!walk_.counts_rolls()) return of_mean;
    return std::max(of_mean, of_turns * walk_.most_rolls_in_a_turn() / static_cast<double>(rolls_));
  };

  constexpr double dropped = 1e30 * least_walked_chance;
  const double tail_chance = tail.chance_error() + dropped;
  tail_error_ = relative_to_truth(relative_error(
      tail_chance, tail_chance * (played + players_) +
                       tail.strides_error() * static_cast<double>(turns_in_stride_)));
  // The chance of a race of t turns is off by a share of at most t times the error of a turn.
  const double per_turn = walk_.error_of_a_turn() + 8 * roundoff_of<Extended>;
  const double rounded_chance = per_turn * won * mean + 2 * roundoff * won;
  rounding_error_ = relative_to_truth(
      relative_error(rounded_chance, per_turn * won * (mean_square + players_ * mean)));
  chance_error_ = 1.01 * (tail_chance + rounded_chance);
}

Extended WalkOutcome::won_on(std::int64_t turn) const {
  if (turn <= turns_played_) return walk_.turns()[turn - 1].won;
  const std::int64_t strides = (turn - turns_played_ - 1) / turns_in_stride_ + 1;
  return walk_.turns()[turn - 1 - strides * turns_in_stride_].won * std::pow(ratio_, strides);
}

Extended WalkOutcome::won_by(std::int64_t turn) const {
  if (turn <= turns_played_) return won_by_[turn];
  const auto [whole_strides, more_turns] = std::div(turn - turns_played_, turns_in_stride_);
  const std::int64_t stride_began = turns_played_ - turns_in_stride_;
  const Extended size = std::pow(ratio_, whole_strides + 1);
  return won_by_.back() + won_in_stride_ * (ratio_ - size) / (1 - ratio_) +
         size * (won_by_[stride_began + more_turns] - won_by_[stride_began]);
}

std::vector<std::optional<TurnRange>> WalkOutcome::quantiles() const {
  std::vector<std::optional<TurnRange>> ranges;
  for (const QuantileWatch& watch : QuantileWatches().watches) {
    const double share = watch.share().to_double();
    const double margin = chance_error_ + roundoff;
    const auto first_turn_with = [&](double chance) {
      return first_turn_when({}, [&](std::int64_t turn) { return won_by(turn) >= chance; });
    };
    ranges.emplace_back();
    if (turns_.weight() >= share - margin)
      ranges.back() = {first_turn_with(share - margin), first_turn_with(share + margin)};
  }
  return ranges;
}

void WalkOutcome::add_rounds(Race& race, Work& work) const {
  const std::int64_t last_round = first_turn_when({0, most_listed_rounds + 1}, [&](auto round) {
    const Extended won = won_by(round * players_);
    return turns_.weight() - won <= unlisted_race_share * won;
  });
  const bool is_cut = last_round > most_listed_rounds;
  RaceTimeline<double> timeline(race);
  timeline.add(0, 0);
  for (std::int64_t turn = 1; turn <= (is_cut ? rounds_of_a_cut_list : last_round) * players_;
       ++turn)
    timeline.add(turn, static_cast<double>(won_on(turn)));
  if (is_cut) mark_list_as_cut(race, work);
  set_quantiles(race, quantiles(), work);
}

Race WalkOutcome::race(Work& work) const {
  const bool is_certain = walk_.is_certain();
  const auto number = [](Extended value) { return to_number(to_wide(value)); };
  const auto length_of = [&](const RunningMoments& moments) {
    return Race::Length{.mean = is_certain ? number(moments.mean()) : infinity,
                        .stddev = is_certain ? number(std::sqrt(moments.variance())) : infinity,
                        .mean_if_finished = number(moments.mean())};
  };
  Race race{.players = players_, .error_bound = tail_error_ + rounding_error_};
  judge_error(race.error_bound, work);
  for (const Extended win : wins_) race.win.emplace_back(std::min(static_cast<double>(win), 1.0));
  race.finish_probability = is_certain ? Number(1) : uncertain_chance(to_wide(turns_.weight()));
  race.rounds = length_of(rounds_);
  race.total_turns = length_of(turns_);
  race.mean_total_rolls = walk_.counts_rolls() ? number(rolls_) : race.total_turns.mean;
  return race;
}

}  // namespace ladders
