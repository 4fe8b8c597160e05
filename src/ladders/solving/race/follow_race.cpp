#include "ladders/solving/race/follow_race.hpp"

#include "ladders/markov/linear/accuracy.hpp"
#include "ladders/solving/analysis/shape.hpp"
#include "ladders/solving/race/timeline.hpp"
#include "ladders/solving/race/walk_outcome.hpp"

namespace ladders {
namespace {

constexpr double promised_walk_error = 1e-10;

/// Decides after which rounds to look at the tail, as a look costs about as much as a round.
class LookSchedule {
 public:
  LookSchedule(double goal, double expected_rounds, std::size_t places)
      : goal_(goal),
        expected_rounds_(expected_rounds),
        rounds_to_spread_(4 * static_cast<std::int64_t>(places) + 100),
        next_(static_cast<std::int64_t>(std::clamp(expected_rounds / 4, 1.0, 32.0))) {}

  /// The next look compares the chances after this round with those a stride later.
  std::int64_t next() const { return next_; }
  std::int64_t stride() const { return strides.at(stride_index_); }
  double share_done(std::int64_t round) const {
    const auto rounds = static_cast<double>(round);
    return rounds / std::max(expected_rounds_, 1.05 * rounds + 1);
  }

  /// After a look that proved nothing.
  void postpone(std::int64_t round, const WalkTail& tail) {
    // If some position still gains this late, the race may be periodic.
    if (tail.open < 1e-6 || round > rounds_to_spread_)
      stride_index_ = std::min(stride_index_ + 1, strides.size() - 1);
    next_ = round + round / 4;
  }
  /// After a look whose bound was too large. It is taken to go on falling as it has.
  void aim(std::int64_t round, const WalkTail& tail, double error) {
    const auto rounds = static_cast<double>(round);
    const double as_open_falls = -std::log(tail.ratio) / static_cast<double>(stride());
    const double as_error_fell = std::log(last_error_ / error) / (rounds - last_round_);
    const double fall =
        std::isfinite(as_error_fell) ? std::max(as_error_fell, as_open_falls) : 2 * as_open_falls;
    const double to_go = std::fmin(std::log(error / goal_) / fall, 4 * rounds);
    expected_rounds_ = rounds + to_go;
    next_ = round + static_cast<std::int64_t>(std::min(to_go + 1, rounds / 2));
    next_ = std::max(round, next_ - stride());
    last_error_ = error;
    last_round_ = rounds;
  }

 private:
  /// Each is a multiple of more periods than the last.
  static constexpr std::array<std::int64_t, 7> strides{1, 2, 6, 12, 60, 420, 2520};

  double goal_;
  double expected_rounds_;
  std::int64_t rounds_to_spread_;
  std::int64_t next_;
  std::size_t stride_index_ = 0;
  double last_error_ = infinity;
  double last_round_ = 0;
};

/// A race in which nobody can win.
Race drawn_race(int players, Work& work) {
  Race race{.players = players, .win = std::vector<Number>(players, 0), .finish_probability = 0};
  race.rounds = {.mean = infinity, .stddev = infinity, .mean_if_finished = undefined};
  race.total_turns = race.rounds;
  race.mean_total_rolls = infinity;
  RaceTimeline<double>(race).add(0, 0);
  set_quantiles(race, std::vector<std::optional<TurnRange>>(quantile_percents.size()), work);
  return race;
}

WalkOutcome walk_until_bounded(RaceWalk& walk, WalkForecast forecast, double patience, Work& work) {
  const double most_rounds =
      std::min(patience / forecast.cost_of_a_round, static_cast<double>(most_listed_rounds));
  // More digits cost next to nothing in a small race.
  const double goal = forecast.cost_of_a_round < 1e5 ? 1e-15 : forecast.tail_error;
  LookSchedule looks(goal, forecast.rounds, forecast.places);
  const auto play_until = [&](std::int64_t round) {
    if (static_cast<double>(round) > most_rounds) refuse_unsettled_race();
    for (; walk.round() < round; walk.play_round())
      work.progress("Following the race", looks.share_done(walk.round()));
  };
  for (;;) {
    play_until(looks.next());
    walk.remember();
    play_until(walk.round() + looks.stride());
    const WalkTail tail = walk.tail();
    if (!tail.is_shrinking()) {
      looks.postpone(walk.round(), tail);
      continue;
    }
    WalkOutcome outcome(walk, looks.stride(), tail);
    const double room = promised_walk_error - outcome.rounding_error();
    const double noise = walk.error_of_a_turn() * walk.players() * tail.open;
    if (outcome.tail_error() <= (room > 0 ? std::min(goal, room) : goal) || tail.residual <= noise)
      return outcome;
    looks.aim(walk.round(), tail, outcome.tail_error());
  }
}

/// The general way can decide a tie in fractions, and its bound does not grow with the turns.
bool falls_short(const WalkOutcome& outcome, bool has_rounds, const GeneralWay& general) {
  const double error = outcome.tail_error() + outcome.rounding_error();
  const auto is_in_doubt = [](const auto& range) { return range && !range->is_decided(); };
  return !(error <= (general.is_quick ? promised_walk_error : trusted_error)) ||
         (general.is_quick && has_rounds && std::ranges::any_of(outcome.quantiles(), is_in_doubt));
}

}  // namespace

Race follow_race(RaceWalk& walk, WalkForecast forecast, RaceEffort effort,
                 const GeneralWay& general, Work& work) {
  if (!walk.is_possible()) return drawn_race(walk.players(), work);
  const WalkOutcome outcome =
      walk_until_bounded(walk, forecast, std::min(effort.budget, general.patience), work);
  if (general.solve && falls_short(outcome, effort.has_rounds, general)) refuse_unsettled_race();
  Race race = outcome.race(work);
  if (effort.has_rounds) outcome.add_rounds(race, work);
  return race;
}

}  // namespace ladders
