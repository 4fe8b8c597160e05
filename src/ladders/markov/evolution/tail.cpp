#include "ladders/markov/evolution/tail.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "ladders/base/work/limits.hpp"
#include "ladders/markov/long_run/absorption.hpp"

namespace ladders {

double deviation(double chance, double expected, double negligible) {
  constexpr double reach_of_dropping = 1e15;
  const double gap = std::abs(chance - expected);
  return gap <= reach_of_dropping * negligible ? 0 : gap / expected;
}

double deviation_by_rounding(std::int64_t steps, double solve_error) {
  return 1e-13 + 2 * roundoff * static_cast<double>(steps) + 4 * solve_error;
}

double Tail::error_after(double turns) const {
  // An error in the rate counts once for each factor of e, and a double has no more than these.
  constexpr Extended most_factors = 750;
  return error * (1 + 2 * static_cast<double>(std::min(-log_survival(turns), most_factors)));
}

bool TailWatch::is_due(std::int64_t steps, double turns_to_go) {
  // A look costs as much as some hundreds of steps. They come at 64, 96, 128, 192 and so on.
  constexpr double fewest_turns_saved = 2000;
  constexpr std::int64_t first_look = 64;
  const auto count = static_cast<std::uint64_t>(steps);
  return turns_to_go > std::max(fewest_turns_saved, static_cast<double>(steps) / 2) &&
         (steps == 0 || (steps >= first_look && count >> std::countr_zero(count) <= 3));
}

std::optional<Tail> TailWatch::look(const std::vector<double>& mass, std::int64_t steps,
                                    double negligible) {
  if (has_failed_) return std::nullopt;
  auto tail = unless_too_large([&] {
    return in_floating_point([&]<class T>() { return look_in<T>(mass, steps, negligible); });
  });
  has_failed_ = !tail;
  return tail;
}

template <class T>
Tail TailWatch::look_in(const std::vector<double>& mass, std::int64_t steps, double negligible) {
  Vector<T> now(chain_.size());
  for (State state = 0; state < chain_.size(); ++state)
    now.parts[state] = inside_[state] ? mass[state] : 0;
  const T total = now.sum(inside_);
  Tail tail{.exits = std::vector<double>(chain_.size())};
  if (is_zero(total)) return tail;
  const auto system = solved_.among<T>(inside_, max_work_);

  // With x the distribution and P the matrix of a turn, v = x + x P + x P^2 + ... and w = v + v P
  // + ... Then w P = w - v, so each entry of w shrinks in a turn by the share v / w. If those
  // shares all lie between two bounds, so do those of every later turn (Collatz and Wielandt).
  for (T& part : now.parts) part = part / total;
  Solution<T> once = system->auxiliary_visits(now, max_work_);
  const Vector<T> exits = outflow<T>(chain_, inside_, once);
  for (State state = 0; state < chain_.size(); ++state) {
    tail.exits[state] = to_double(exits.parts[state] * total);
    if (!chain_.begins_turn[state]) once.parts[state] = T{};
  }
  const Solution<T> twice = system->auxiliary_visits(once, max_work_);
  const T twice_total = twice.sum(chain_.begins_turn);

  Extended slowest = 1;
  Extended fastest = 0;
  double shape_error = 0;
  for (State state = 0; state < chain_.size(); ++state) {
    if (!chain_.begins_turn[state] || is_zero(twice.parts[state])) continue;
    const Extended share = to_extended(once.parts[state] / twice.parts[state]);
    slowest = std::min(slowest, share);
    fastest = std::max(fastest, share);
    const double expected = to_double(twice.parts[state] / twice_total * total);
    shape_error = std::max(shape_error, deviation(mass[state], expected, negligible));
  }
  const double solve_error = std::max(once.error, twice.error) + 8 * roundoff;
  // x is below w, all of which shrinks at the slowest rate or faster.
  const double factors_of_e = (to_wide(twice_total * total).log10() - std::log10(negligible) + 1);
  tail.gone_after = static_cast<double>(
      std::min<Extended>(1.1 * std::log(10.0) * factors_of_e / slowest + 1, 1e300));

  const double spread = slowest == fastest ? 0 : static_cast<double>(fastest / slowest - 1);
  tail.is_geometric =
      fastest < 0.5 && shape_error + spread <= deviation_by_rounding(steps, solve_error);
  tail.rate = (slowest + fastest) / 2;
  tail.error = solve_error + (tail.is_geometric ? 2 * (shape_error + solve_error) + spread : 0);
  return tail;
}

}  // namespace ladders
