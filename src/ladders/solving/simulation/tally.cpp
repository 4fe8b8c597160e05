#include "ladders/solving/simulation/tally.hpp"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <map>

#include "ladders/base/numbers/scalar.hpp"

namespace ladders {
namespace {

constexpr double normal_975 = 1.959963984540054;

/// The 97.5% point of Student's t.
double student_975(double freedom) {
  const double point = boost::math::quantile(boost::math::students_t(freedom), 0.975);
  // A seed gives the same bytes everywhere, but the last bits depend on the maths library.
  constexpr double kept = 1e10;
  return std::round(point * kept) / kept;
}

}  // namespace

void Tally::merge(const Tally& other) {
  capped += other.capped;
  stuck += other.stuck;
  rolls += other.rolls;
  lead_changes += other.lead_changes;
  comebacks += other.comebacks;
  for (std::size_t event = 0; event < events.size(); ++event) events[event] += other.events[event];
  for (std::size_t turns = 0; turns < short_lengths; ++turns) short_[turns] += other.short_[turns];
  for (const auto& [turns, games] : other.long_) long_[turns] += games;
}

std::map<std::int64_t, std::int64_t> Tally::lengths() const {
  auto all = long_;
  for (std::int64_t turns = 0; turns < short_lengths; ++turns) {
    if (short_[turns] > 0) all[turns] = short_[turns];
  }
  return all;
}

Simulation::Length describe_lengths(const std::map<std::int64_t, std::int64_t>& lengths) {
  Simulation::Length length{
      .mean = undefined, .stddev = undefined, .mean_ci95 = {undefined, undefined}};
  if (lengths.empty()) return length;
  std::int64_t count = 0;
  double total = 0;
  for (const auto& [turns, games] : lengths) {
    count += games;
    total += static_cast<double>(turns) * static_cast<double>(games);
  }
  const auto size = static_cast<double>(count);
  length.mean = total / size;
  length.min = lengths.begin()->first;
  length.max = lengths.rbegin()->first;
  length.mode =
      std::ranges::max_element(lengths, {}, [](const auto& entry) { return entry.second; })->first;

  double squares = 0;
  std::int64_t so_far = 0;
  for (const auto& [turns, games] : lengths) {
    const double gap = static_cast<double>(turns) - length.mean;
    squares += gap * gap * static_cast<double>(games);
    so_far += games;
    if (!length.median && 2 * so_far >= count) length.median = turns;
  }
  if (count == 1) return length;
  length.stddev = std::sqrt(squares / (size - 1));
  const double margin = student_975(size - 1) * length.stddev / std::sqrt(size);
  length.mean_ci95 = {length.mean - margin, length.mean + margin};
  return length;
}

Interval chance_interval(std::int64_t successes, std::int64_t trials) {
  const auto hits = static_cast<double>(successes);
  const auto size = static_cast<double>(trials);
  const double square = normal_975 * normal_975;
  const double centre = (hits + square / 2) / (size + square);
  const double margin =
      normal_975 * std::sqrt(hits * (size - hits) / size + square / 4) / (size + square);
  return {successes == 0 ? 0 : centre - margin, successes == trials ? 1 : centre + margin};
}

}  // namespace ladders
