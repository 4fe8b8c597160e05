#include "ladders/solving/search/design_goals.hpp"

#include <algorithm>

#include "ladders/base/words/names.hpp"
#include "ladders/base/work/limits.hpp"

namespace ladders {
namespace {

constexpr double noticed_share = 0.02;

void check_ranges(const DesignOptions& options) {
  require_between(mention("players"), options.players.value_or(1), 1, limits::players);
  require_positive("mean", options.mean);
  if (options.stddev != 0) require_positive("stddev", options.stddev);
  require_positive("minutes", options.minutes);
  require_positive("turn_seconds", options.turn_seconds);
  require_positive("tolerance", options.tolerance);
  require_positive("seconds", options.seconds);
  if (!options.quantile) return;
  // Races are followed until a billionth of them is left.
  constexpr double most_share = 0.999999;
  const auto [share, turns] = *options.quantile;
  if (!(share > 0 && share <= most_share))
    fail("`quantile`: the share {} is out of range; give one above 0 and up to {}, as in 0.9:60",
         share, most_share);
  require_between(message("`quantile`: the number of turns"), turns, 1, limits::listed_race_turns);
}

}  // namespace

double turns_until(double share, std::span<const double> over_by_turn) {
  // A share that is met exactly is not to be missed by a rounding.
  const double wanted = share * (1 - 1e-12);
  const auto reached = std::ranges::lower_bound(over_by_turn, wanted);
  if (reached == over_by_turn.end()) return infinity;
  if (reached == over_by_turn.begin()) return 0;
  const auto turn = static_cast<double>(reached - over_by_turn.begin());
  return turn - (*reached - wanted) / (*reached - *(reached - 1));
}

Goals::Goals(const DesignOptions& options)
    : players(options.players.value_or(1)),
      mean(options.minutes ? 60 * *options.minutes / options.turn_seconds : options.mean),
      stddev(options.stddev),
      quantile(options.quantile),
      tolerance(
          options.tolerance.value_or(options.minutes ? noticed_share * *mean : default_tolerance)),
      objective(options.minimize ? options.minimize : options.maximize),
      maximizes(options.maximize.has_value()) {
  if (!has_target() && !objective)
    fail(
        "design needs one goal or more; give `mean=X`, `minutes=M`, `stddev=Y` or "
        "`quantile=0.9:60`, or `minimize` or `maximize` of mean or stddev");
  check_ranges(options);
  if (options.minutes && options.mean)
    fail("`minutes` sets the mean, and so does `mean`; give one");
  require_positive("minutes", mean);
  if (options.minimize && options.maximize)
    fail(
        "`minimize` and `maximize` cannot both be followed; keep one, and give the other a target");
  if (objective && (objective == Statistic::mean ? mean : stddev))
    fail("{}: the {} has a target already; leave out one of the two",
         mention(maximizes ? "maximize" : "minimize"), name_of(*objective));
  is_objective_implied =
      is_rough() && !objective && !stddev && !quantile && options.layout != JumpLayout::any;
  if (is_objective_implied) objective = Statistic::stddev;
}

}  // namespace ladders
