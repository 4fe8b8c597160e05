#include "ladders/solving/race/independent_race.hpp"

#include <algorithm>
#include <cmath>

#include "ladders/base/numbers/running_moments.hpp"
#include "ladders/base/words/duration.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/markov/long_run/variances.hpp"
#include "ladders/markov/quantiles/refiner.hpp"
#include "ladders/solving/analysis/shape.hpp"
#include "ladders/solving/analysis/solved_game.hpp"
#include "ladders/solving/race/independent_pieces.hpp"
#include "ladders/solving/race/timeline.hpp"
#include "ladders/solving/race/turn_rolls.hpp"

namespace ladders {
namespace {

/// What the pieces' own means and spreads foretell of a race, in rounds.
struct RaceForecast {
  /// About when the distribution's list would end, and when nothing would be left.
  double listed = 0;
  double followed = 0;
  /// Bounds the expected turns left of any piece that is sure to finish.
  double longest_wait = 0;
};

template <class T>
RaceForecast forecast_race(GameEquations<T>& solved, std::span<const State> starts,
                           bool is_certain) {
  const Model& model = solved.model();
  const Solution<T>& means = solved.turns_left();
  // A rough spread will do here, so its warnings are not passed on.
  Work quiet({.threads = 1});
  Variances<T> variances(solved.chain(), solved.walk().system(), model.chain().begins_turn, means,
                         quiet);
  const auto horizon_of_race = [&](double tail) {
    double rounds = is_certain ? infinity : 0;
    for (const State start : starts) {
      const Length length{to_double(means[start]),
                          to_wide(variances.from(start).value).sqrt().to_double()};
      const double own =
          length.horizon(tail / static_cast<double>(std::ranges::count(starts, start)));
      if (!is_certain) rounds = std::max(rounds, own);
      if (model.reach.must_finish[start]) rounds = std::min(rounds, own);
    }
    return rounds;
  };
  RaceForecast forecast{horizon_of_race(-std::log(unlisted_race_share)), horizon_of_race(45)};
  for (State state = 0; state < model.chain().size() && is_certain; ++state) {
    if (model.reach.must_finish[state])
      forecast.longest_wait = std::max(forecast.longest_wait, 1.01 * to_double(means[state]));
  }
  return forecast;
}

/// Follows a race round by round until next to nothing is left of it, or its tails are geometric.
class RaceFollower {
 public:
  RaceFollower(SolvedGame& game, const std::vector<Square>& seats)
      : game_(game),
        model_(game.model()),
        work_(game.work()),
        players_(static_cast<int>(seats.size())),
        pieces_(game, seats, race_budget),
        race_{.players = players_},
        timeline_(race_),
        wins_(seats.size()),
        later_turns_(seats.size()) {
    starts_ = model_.states_of_seats(seats);
    is_certain_ = any_start_in(model_.reach.must_finish);
    forecast_ = game.solve_in_floating_point(
        [&](auto& equations) { return forecast_race(equations, starts_, is_certain_); });
    timeline_.add(0, 0);
    if (counts_rolls()) {
      Solution<double> rolls = rolls_in_a_turn<double>(game);
      most_rolls_in_a_turn_ = std::max(1.0, 1.01 * std::ranges::max(rolls.parts));
      pieces_.count_rolls(std::move(rolls));
    }
  }

  /// The chances, the means and their spreads, in about `budget` multiplications at most.
  const Race& outcome(double budget, const GeneralWay& general) {
    // A race that does not settle soon is followed on only if its end is forecast to be in reach.
    constexpr double more_patience = 8;
    const double limit = general.is_quick ? more_patience * general.patience : budget;
    bool is_followed = follow(std::min(race_budget, limit) / more_patience);
    if (const double cost = pieces_.stepping_cost(forecast_.followed);
        !is_followed && cost <= limit) {
      announce_duration(cost, work_);
      is_followed = follow(2 * limit);
    }

    if (is_followed) {
      sum_up();
    } else if (general.is_quick) {
      // The quantiles still come from one piece's chain, which is small enough to be squared.
      Race solved = general.solve(false);
      solved.distribution = std::move(race_.distribution);
      solved.over_by_turn = std::move(race_.over_by_turn);
      race_ = std::move(solved);
    } else {
      refuse_unsettled_race();
    }
    return race_;
  }

  /// After `outcome`.
  Race whole_race() && {
    finish_list();
    add_quantiles();
    return std::move(race_);
  }

 private:
  bool any_start_in(const Flags& flags) const {
    return std::ranges::any_of(starts_, [&](State start) { return flags[start] != 0; });
  }
  bool counts_rolls() const { return is_certain_ && !turn_is_one_roll(game_.game()); }
  /// A tail does not tell how often a piece rolls once it is trapped.
  bool tails_hide_rolls() const {
    return counts_rolls() && any_start_in(negated(model_.reach.must_finish));
  }
  bool prefers_stepping() const {
    return tails_hide_rolls() && forecast_.followed <= most_listed_rounds &&
           pieces_.stepping_cost(forecast_.followed) <= race_budget / 8;
  }
  std::int64_t rounds_to_list() const {
    return forecast_.listed <= most_listed_rounds ? 2 * most_listed_rounds : rounds_of_a_cut_list;
  }
  bool is_worth_listing() const {
    return pieces_.open() > 0 && pieces_.open() >= unlisted_race_share * rounds_.weight();
  }
  /// What the rounds not followed could add to a chance or, as a share of it, to a mean.
  double neglected() const {
    if (has_tails_ || pieces_.open() == 0) return 0;
    const auto rounds = static_cast<double>(pieces_.round());
    return pieces_.open() *
           (1 + (rounds + forecast_.longest_wait) * players_ * most_rolls_in_a_turn_);
  }

  /// Plays a round, and lists it if it is to be listed.
  std::vector<double> play_round() {
    const bool is_listed = is_worth_listing() && pieces_.round() < rounds_to_list();
    is_cut_ = is_cut_ || (is_worth_listing() && !is_listed);
    const std::int64_t turns_before = pieces_.round() * players_;
    auto chances = pieces_.play_round();
    for (int seat = 0; seat < players_ && is_listed; ++seat)
      timeline_.add(turns_before + seat + 1, chances[seat]);
    return chances;
  }

  /// Says whether the race was followed to its end within the budget.
  bool follow(double budget) {
    const bool may_use_tails = !prefers_stepping();
    while (!(neglected() <= 1e-18 * rounds_.weight())) {
      const std::int64_t round = pieces_.round();
      const auto rounds = static_cast<double>(round);
      if (round > 0 && may_use_tails &&
          TailWatch::is_due(round, std::max(forecast_.followed, 2 * rounds) - rounds) &&
          add_tails()) {
        return true;
      }
      if (pieces_.stepping_cost(rounds) > budget && round >= rounds_of_a_cut_list) return false;
      work_.progress("Following the race", std::min(rounds / forecast_.followed, 1.0));
      const auto chances = play_round();
      for (int seat = 0; seat < players_; ++seat) {
        add_wins(seat, chances[seat], round + 1, 0);
        quantiles_.observe(round * players_ + seat + 1, static_cast<double>(rounds_.weight()),
                           pieces_.error());
      }
    }
    return true;
  }

  /// Races that a seat wins, whose rounds have this mean and variance.
  void add_wins(int seat, Extended chance, Extended round, Extended variance) {
    wins_[seat] += chance;
    rounds_.add(round, chance, variance);
    turns_.add((round - 1) * players_ + seat + 1, chance, variance * players_ * players_);
  }

  /// Of races that a seat wins after so many more rounds on average.
  void add_later_turns(int winner, Extended chance, Extended rounds) {
    for (int seat = 0; seat < players_; ++seat)
      later_turns_[seat] += chance * (seat <= winner ? rounds : rounds - 1);
  }

  Number mean_rolls() const {
    if (!counts_rolls()) return race_.total_turns.mean;
    if (has_tails_ && tails_hide_rolls()) {
      work_.warn("the total rolls are left out, as this race is long and a piece may be trapped");
      return undefined;
    }
    // In a geometric tail, each turn of a piece has the same expected rolls.
    Extended rolls = pieces_.rolls();
    for (int seat = 0; seat < players_ && has_tails_; ++seat)
      rolls += later_turns_[seat] * pieces_.rolls_in_next_turn(seat);
    return to_number(to_wide(rolls));
  }

  bool add_tails() {
    const auto later = pieces_.find_tails();
    if (!later) return false;
    // A sequence c s^m sums to c / (1 - s), and its m has mean s / (1 - s) and variance
    // s / (1 - s)^2.
    for (int seat = 0; seat < players_; ++seat) {
      for (const auto [size, log_ratio] : (*later)[seat].terms()) {
        const Extended ending = -std::expm1(log_ratio);
        add_wins(seat, size / ending, pieces_.round() + 1 / ending, (1 - ending) / ending / ending);
        if (counts_rolls()) add_later_turns(seat, size / ending, 1 / ending);
      }
    }
    if (!std::isfinite(turns_.variance()) && is_certain_)
      fail<TooLarge>("this race is too long for its spread to be held in floating point");
    for (QuantileWatch& watch : quantiles_.watches) {
      const Extended open = (1 - watch.share()).to_double();
      const auto first_turn_with = [&](double sign) {
        return first_turn_when({pieces_.round() * players_ + 1}, [&](std::int64_t turn) {
          const auto [chance, error] = pieces_.nobody_has_won(turn);
          return chance * (1 + sign * static_cast<Extended>(error)) <= open;
        });
      };
      TurnRange& range = watch.range;
      if (range.first > pieces_.round() * players_) range.first = first_turn_with(-1);
      if (!range.is_bounded()) range.last = first_turn_with(1);
    }
    has_tails_ = true;
    return true;
  }

  void sum_up() {
    const auto figure = [&](Extended value) {
      return is_certain_ ? to_number(to_wide(value)) : infinity;
    };
    for (const Extended win : wins_) race_.win.emplace_back(static_cast<double>(win));
    if (is_certain_) {
      race_.finish_probability = 1;
    } else if (any_start_in(model_.reach.can_finish)) {
      race_.finish_probability = uncertain_chance(to_wide(rounds_.weight()));
    } else {
      race_.finish_probability = 0;
    }
    race_.rounds = {figure(rounds_.mean()), figure(std::sqrt(rounds_.variance()))};
    race_.total_turns = {figure(turns_.mean()), figure(std::sqrt(turns_.variance()))};
    const auto if_won = [&](Extended mean) {
      return rounds_.weight() > 0 ? to_number(to_wide(mean)) : undefined;
    };
    race_.rounds.mean_if_finished = if_won(rounds_.mean());
    race_.total_turns.mean_if_finished = if_won(turns_.mean());
    race_.mean_total_rolls = mean_rolls();
    race_.error_bound = neglected() + pieces_.error();
    judge_error(race_.error_bound, work_);
  }

  void finish_list() {
    while (has_tails_ && is_worth_listing() && !is_cut_) {
      work_.poll();
      play_round();
    }
    if (is_cut_ || is_worth_listing()) mark_list_as_cut(race_, work_);
  }

  void add_quantiles() {
    // Nobody ever wins if each piece by itself never finishes.
    const auto exact_chance = [&] {
      Absorption<Rational>& walk = game_.equations<Rational>().walk();
      Rational nobody = 1;
      for (const State start : starts_) nobody *= 1 - walk.finish_chances()[start];
      return 1 - nobody;
    };
    const Estimate<double> chance{std::fmax(race_.finish_probability.value(), 0),
                                  is_certain_ ? 0 : race_.error_bound};
    QuantileRefiner refiner(game_.chain(), model_.reach, starts_, race_budget);
    if (has_tails_) refiner.expect_tail_from(pieces_.round());
    for (std::size_t i = 0; i < quantile_percents.size(); ++i) {
      const QuantileWatch& watch = quantiles_.watches[i];
      const auto find_range = [&] {
        const auto order = compare_chance(chance, watch.share(), exact_chance);
        return independent_quantile(model_, starts_, order, [&] {
          return refiner.quantile(watch.share(), watch.range, forecast_.followed * players_);
        });
      };
      set_race_quantile(race_, quantile_percents.at(i), find_range, work_);
    }
  }

  SolvedGame& game_;
  const Model& model_;
  Work& work_;
  int players_;
  bool is_certain_ = false;
  bool is_cut_ = false;
  bool has_tails_ = false;
  std::vector<State> starts_;
  RaceForecast forecast_;
  IndependentPieces pieces_;
  Race race_;
  RaceTimeline<double> timeline_;
  std::vector<Extended> wins_;
  RunningMoments rounds_;
  RunningMoments turns_;
  /// By seat, its expected turns after the tails were found.
  std::vector<Extended> later_turns_;
  double most_rolls_in_a_turn_ = 1;
  QuantileWatches quantiles_;
};

}  // namespace

std::optional<TurnRange> independent_quantile(const Model& model, std::span<const State> starts,
                                              std::strong_ordering finish_against_share,
                                              const std::function<TurnRange()>& find) {
  if (std::is_lt(finish_against_share)) return std::nullopt;
  if (std::is_gt(finish_against_share)) return find();
  const auto last = last_possible_turn(model.chain(), model.reach, starts);
  return last ? std::optional(TurnRange{*last, *last}) : std::nullopt;
}

Race solve_independent_race(SolvedGame& game, const std::vector<Square>& seats, RaceEffort effort,
                            const GeneralWay& general) {
  RaceFollower follower(game, seats);
  const Race& outcome = follower.outcome(effort.budget, general);
  return effort.has_rounds ? std::move(follower).whole_race() : outcome;
}

}  // namespace ladders
