#include "ladders/front/api/chart_data.hpp"

#include <algorithm>
#include <cmath>

#include "ladders/base/work/limits.hpp"
#include "ladders/front/api/on_solved_game.hpp"
#include "ladders/markov/evolution/sparse_matrix.hpp"
#include "ladders/presentation/wording/wording.hpp"
#include "ladders/solving/analysis/over_time.hpp"

namespace ladders {

double turns_to_show(SolvedGame& game, const Analysis& exact, double tail) {
  // The games that finish may last far longer than those that are trapped.
  const double turns = std::fmax(
      game.horizon(tail), must_finish(exact) ? 0 : 2 * exact.moments->mean_if_finished.value());
  const TurnCount nearly_all = exact.shape ? exact.shape->quantiles.back().turns : std::nullopt;
  return nearly_all ? std::fmin(turns, tail * static_cast<double>(*nearly_all)) : turns;
}

double affordable_stops(const Model& model, const Analysis& exact, double last, double wanted,
                        double budget) {
  constexpr double fewest = 20;
  if (!(last <= static_cast<double>(limits::turn) / 2)) return 0;
  const Chain& chain = model.chain();
  if (last * static_cast<double>(chain.edges.size()) <= budget) return wanted;
  const double leaps =
      budget / squaring_cost(chain.size(), static_cast<std::int64_t>(last / fewest));
  if (!exact.shape && leaps < fewest) return 0;
  // Quantiles that were found without one such leap came from a walk that is cheap to follow.
  return leaps < 1 ? wanted : std::min(std::max(leaps, fewest), wanted);
}

LengthCurve curve_for_chart(SolvedGame& game, const Analysis& exact, double budget) {
  constexpr double tail = 7;
  if (!can_finish(exact)) return {.shares = {0}};
  const double last = turns_to_show(game, exact, tail) + 10;
  if (last <= limits::rows) {
    auto shares = cumulative_up_to(game.course(), static_cast<std::int64_t>(last), budget);
    if (!shares.empty() && shares.back() > 0) return {.shares = std::move(shares)};
  }
  const double stops = affordable_stops(game.model(), exact, last, 200, budget);
  if (stops == 0) return {};
  LengthCurve curve{static_cast<std::int64_t>(std::ceil(last / stops))};
  std::vector<std::int64_t> turns{curve.stride - 1};
  while (static_cast<double>(turns.back()) < last) turns.push_back(turns.back() + curve.stride);
  for (const auto& row : distribution_rows(game, turns, false))
    curve.shares.push_back(row.cumulative.value());
  return curve;
}

std::vector<Number> turns_left_if_finished(SolvedGame& game, const Analysis& exact) {
  std::vector<Number> turns;
  for (const SquareFigures& row : *exact.squares) turns.push_back(row.remaining);
  if (std::ranges::none_of(turns, [](const Number& mean) { return std::isinf(mean.value()); }))
    return turns;
  const Model& model = game.model();
  const UserNumbering numbering(model);
  return game.solve_in_floating_point([&](auto& equations) {
    auto& walk = equations.walk();
    const auto totals = walk.system().totals(walk.rewards_if_finished(model.chain().begins_turn));
    for (std::size_t row = 0; row < turns.size(); ++row) {
      if (const State state = numbering.states[row]; model.reach.can_finish[state] != 0)
        turns[row] = to_number(totals[state] / walk.finish_chances()[state]);
    }
    return turns;
  });
}

Spectrum spectrum_to_show(SolvedGame& game) {
  constexpr int most_digits = 2000;
  constexpr int spare_digits = 4;
  // The rate is about 1 - 1 / mean, unless a rare few games last far longer.
  const double zeros = is_ring(game.game()) ? 0 : std::fmin(std::log10(game.horizon(0)), 300);
  // What the spectrum leaves out, the picture or the page says in its own words.
  Context without_warnings = game.work().nested();
  without_warnings.warn = nullptr;
  Work quiet(without_warnings);
  for (int digits = 12 + static_cast<int>(zeros);; digits *= 3) {
    Spectrum found = spectrum(game.model(), {.digits = digits}, quiet);
    const Rational rate = found.decay_rate.value_or(Decimal()).value();
    if (!found.complete || magnitude(1 - rate) > spare_digits - digits || digits > most_digits)
      return found;
  }
}

std::optional<Spectrum> spectrum_if_quick(SolvedGame& game, std::int64_t states) {
  // The digits of the characteristic polynomial grow with both the states and the faces.
  const auto faces = game.board().usual_outcomes();
  const bool is_quick =
      states <= 130 ? faces <= 200 : faces <= 12 && game.model().chain().edges.size() <= 300'000;
  if (!is_quick) return std::nullopt;
  return unless_too_large([&] { return spectrum_to_show(game); });
}

}  // namespace ladders
