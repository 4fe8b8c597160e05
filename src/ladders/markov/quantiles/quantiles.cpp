#include "ladders/markov/quantiles/quantiles.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>

#include "ladders/markov/evolution/evolution.hpp"
#include "ladders/markov/quantiles/refiner.hpp"

namespace ladders {
namespace {

/// About how many standard deviations past the mean the search goes.
constexpr double searched_tail = 8;

/// Keeps the turns that could be the likeliest of those so far.
class ModeWatch {
 public:
  void observe(std::int64_t turn, double chance, double error) {
    const double highest = chance * (1 + error);
    peak_ = std::max(peak_, chance * (1 - error));
    if (chance == 0 || highest < peak_) return;
    last_ = turn;
    if (records_.empty() || highest > records_.back().second) records_.emplace_back(turn, highest);
    while (records_.front().second < peak_) records_.pop_front();
  }

  /// The mode's chance is at least this.
  double peak() const { return peak_; }
  /// Given that no turn after `last_rival` can be the mode.
  TurnRange range(std::int64_t last_rival) const {
    if (records_.empty()) return {};
    return {records_.front().first, std::max(last_, last_rival)};
  }

 private:
  double peak_ = 0;
  std::int64_t last_ = 0;
  /// Turns with bounds on their chances, each above all before it.
  std::deque<std::pair<std::int64_t, double>> records_;
};

/// The search in doubles.
class QuantileWalk {
 public:
  QuantileWalk(SolvedChain& solved, const Reachability& reach, const QuantileQuery& query,
               std::vector<QuantileWatch>& quantiles, double budget)
      : query_(query),
        quantiles_(quantiles),
        budget_(budget),
        work_(solved.work()),
        // Chances this far below that of finishing cannot move a mode or a quantile.
        evolution_(solved, query.start, reach.goals(),
                   std::max(1e-42 * query.finish_chance.value, std::numeric_limits<double>::min())),
        watch_(solved, reach.live(), budget),
        is_certain_(reach.must_finish[query.start] != 0),
        can_finish_(Vector<double>::indicator(is_certain_ ? Flags() : reach.can_finish)) {}

  /// Narrows the quantiles, and gives the range of the mode.
  TurnRange run() {
    const double horizon = query_.length.horizon(searched_tail);
    for (;; evolution_.advance()) {
      const std::int64_t turn = evolution_.turn();
      const double error = evolution_.stepping_error();
      mode_.observe(turn, evolution_.just_finished(), error);
      const double finished = evolution_.finished();
      for (auto& quantile : quantiles_) quantile.observe(turn, finished, error);
      if (turn % 8 != 0) continue;

      const double live = is_certain_ ? evolution_.unfinished() : evolution_.weighted(can_finish_);
      const bool has_mode = !query_.wants_mode || live * (1 + error) < mode_.peak();
      const bool has_quantiles = std::ranges::all_of(
          quantiles_, [](const QuantileWatch& quantile) { return quantile.range.is_bounded(); });
      if (live == 0 || (has_mode && has_quantiles)) return mode_.range(0);

      const auto turns = static_cast<double>(turn);
      if (turns > query_.length.delay() &&
          TailWatch::is_due(turn, std::max(horizon, 2 * turns) - turns)) {
        if (const auto tail = evolution_.tail(watch_); tail && tail->is_geometric)
          return finish_by(*tail);
      }
      if (evolution_.stepping_cost(turns) > budget_)
        return mode_.range(has_mode ? 0 : TurnRange::beyond);
      work_.progress("Finding the quantiles", std::min(turns / horizon, 1.0));
    }
  }

  /// The turn from which the walk was found to be geometric, if it was.
  std::optional<std::int64_t> turn_of_tail() const { return turn_of_tail_; }

 private:
  TurnRange finish_by(const Tail& tail) {
    turn_of_tail_ = evolution_.turn();
    // Of the chance E of finishing later, E s^m is left after m more turns.
    const auto [chance, chance_error] = query_.finish_chance;
    const double finished = evolution_.finished();
    const double error = tail.error + 2 * evolution_.stepping_error();
    const Extended later = static_cast<Extended>(chance) - finished;
    const Extended later_error = (chance * chance_error + finished * error) / later + error;
    // s^m = factor at m = log(factor) / log(s). `stretch` allows for the error in s.
    const auto turn_when_shrunk_by = [&](Extended factor, double stretch) {
      const Extended turns = factor > 0 ? std::log(factor) / tail.log_survival(1) : infinity;
      return TurnRange::clamped(evolution_.turn() +
                                std::ceil(std::max<Extended>(turns * stretch, 1)));
    };
    if (!(later > 0 && later_error < 0.5)) return mode_.range(TurnRange::beyond);

    for (QuantileWatch& quantile : quantiles_) {
      TurnRange& range = quantile.range;
      if (range.is_bounded()) continue;
      // The share q is reached once E s^m <= chance - q. Each end takes every error its own way.
      const Extended left = chance - to_extended(quantile.share());
      const Extended doubt = chance * chance_error + 2 * roundoff_of<Extended>;
      if (range.first > evolution_.turn())
        range.first =
            turn_when_shrunk_by((left + doubt) / (later * (1 - later_error)), 1 - 2 * error);
      range.last = turn_when_shrunk_by((left - doubt) / (later * (1 + later_error)), 1 + 2 * error);
    }
    // The chance of the very next turn, (1 - s) E, bounds that of every later one.
    const Extended next = tail.rate * later * (1 + later_error + 2 * error);
    return mode_.range(next < mode_.peak() ? 0 : turn_when_shrunk_by(mode_.peak() / next, 1.01));
  }

  const QuantileQuery& query_;
  std::vector<QuantileWatch>& quantiles_;
  double budget_;
  Work& work_;
  Evolution<double> evolution_;
  TailWatch watch_;
  bool is_certain_;
  Vector<double> can_finish_;
  ModeWatch mode_;
  std::optional<std::int64_t> turn_of_tail_;
};

/// The multiplications that it is worth spending on a walk, turn by turn, before leaving the rest
/// to `refiner`; nothing if no walk is worth beginning.
std::optional<double> budget_for_walking(const Chain& chain, const QuantileQuery& query,
                                         QuantileRefiner& refiner) {
  constexpr double turns_to_settle = 2000;
  constexpr double overhead_of_a_turn = 300;
  constexpr double short_walk = 1e7;
  const double horizon = query.length.horizon(searched_tail);
  const auto edges = static_cast<double>(chain.edges.size());
  // A walk that cannot reach the horizon may still come to a geometric tail, which is worth a part
  // of the budget.
  const bool reaches_horizon = horizon * edges <= query.budget;
  double budget = reaches_horizon ? 2 * query.budget : query.budget / 4;
  // No long walk is worth more than a part of what squaring would cost.
  if (horizon * (edges + overhead_of_a_turn) > short_walk) {
    if (const double squaring = refiner.squaring_cost(horizon); squaring <= query.budget)
      budget = std::min(budget, std::max(squaring / 8, short_walk));
  }
  const bool may_settle = (2 * query.length.delay() + turns_to_settle) * edges <= budget;
  return reaches_horizon || may_settle ? std::optional(budget) : std::nullopt;
}

}  // namespace

std::optional<std::int64_t> last_possible_turn(const Chain& chain, const Reachability& reach,
                                               std::span<const State> starts) {
  const auto pieces = std::ssize(starts);
  std::int64_t last = 0;
  for (const State goal : reach.goals()) {
    for (std::int64_t seat = 0; seat < pieces; ++seat) {
      if (!fewest_turns(chain, starts[seat], goal)) continue;
      const auto own_turns = most_turns(chain, starts[seat], goal);
      if (!own_turns) return std::nullopt;
      last = std::max(last, (*own_turns - 1) * pieces + seat + 1);
    }
  }
  return last;
}

std::strong_ordering compare_chance(Estimate<double> chance, const Rational& share,
                                    const std::function<Rational()>& exact) {
  if (std::abs(chance.value - share.to_double()) > chance.value * (chance.error + 4 * roundoff))
    return to_rational(chance.value) <=> share;
  try {
    return exact() <=> share;
  } catch (const TooLarge&) {
    fail<TooLarge>(
        "the quantile at {} is too near the chance of finishing to tell whether it is ever reached",
        share.to_string());
  }
}

QuantilesAndMode find_quantiles(SolvedChain& solved, const Reachability& reach,
                                const QuantileQuery& query) {
  const Chain& chain = solved.chain();
  QuantilesAndMode found{.quantiles = std::vector<std::optional<TurnRange>>(query.shares.size())};
  const auto exact_chance = [&] {
    return Absorption<Rational>(solved, reach, query.start).probability();
  };
  std::vector<QuantileWatch> watches;
  std::vector<std::size_t> watched;
  for (std::size_t i = 0; i < query.shares.size(); ++i) {
    // A share above the chance of finishing is never reached, and one equal to it only by the
    // last turn on which a game can end.
    const auto order = compare_chance(query.finish_chance, query.shares[i], exact_chance);
    if (std::is_gt(order)) {
      watches.emplace_back(query.shares[i]);
      watched.push_back(i);
    } else if (std::is_eq(order)) {
      if (const auto last = last_possible_turn(chain, reach, std::array{query.start}))
        found.quantiles[i] = {*last, *last};
    }
  }

  if (watches.empty() && !query.wants_mode) return found;

  QuantileRefiner refiner(solved, reach, {query.start}, query.budget);
  const double horizon = query.length.horizon(searched_tail);
  if (const auto budget = budget_for_walking(chain, query, refiner)) {
    QuantileWalk walk(solved, reach, query, watches, *budget);
    found.mode = walk.run();
    if (const auto turn = walk.turn_of_tail()) refiner.expect_tail_from(*turn);
  }

  // The last quantile goes first, as nothing more is worth doing if it is out of reach.
  for (auto i = watches.size(); i-- > 0;) {
    found.quantiles[watched[i]] = refiner.quantile(watches[i].share(), watches[i].range, horizon);
    if (!found.quantiles[watched[i]]->is_bounded()) return found;
  }
  if (query.wants_mode) found.mode = refiner.mode(found.mode, horizon);
  return found;
}

}  // namespace ladders
