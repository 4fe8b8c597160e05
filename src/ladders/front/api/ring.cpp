#include "ladders/front/api/ring.hpp"

#include <cmath>
#include <numeric>

#include "ladders/base/numbers/decimal.hpp"
#include "ladders/front/api/chart_data.hpp"
#include "ladders/front/api/simulate.hpp"
#include "ladders/ladders.hpp"
#include "ladders/solving/analysis/long_run.hpp"
#include "ladders/solving/analysis/over_time.hpp"
#include "ladders/solving/simulation/ring_sample.hpp"

namespace ladders {

Analysis analyze_ring(SolvedGame& ring, const AnalyzeOptions& options) {
  if (!options.only.empty()) require_finish(ring.game(), mention("only"));
  auto [long_run, error] = find_long_run(ring, options.fractions);
  if (options.rewards)
    long_run.reward = reward_on_ring(ring.game(), long_run, error, *options.rewards);
  Analysis result;
  result.game = ring.game();
  result.at = ring.at();
  result.state_count = std::ssize(UserNumbering(ring.model()).states);
  result.error_bound = error;
  result.long_run = std::move(long_run);
  return result;
}

Simulation simulate_ring(SolvedGame& ring, const SimulateOptions& options) {
  constexpr std::int64_t usual_turns = 10'000'000;
  require_between(mention("max_turns"), options.max_turns, 1, limits::max_turns);
  Simulation result = sample_to_play(ring.game(), options);
  if (!options.games)
    result.games = std::clamp<std::int64_t>(usual_turns / options.max_turns, 1, usual_games);
  result.capped = result.games;
  result.at = ring.at();
  if (options.fractions) {
    result.exact = analyze_ring(ring, {.fractions = true});
  } else if (GameChain::is_quick_to_build(ring.board())) {
    result.exact = unless_too_large([&] { return analyze_ring(ring, {}); });
  }
  if (!result.exact)
    ring.work().warn("this game is too large to solve quickly, so the exact figures are left out");
  result.long_run = play_ring({ring, result.games, result.seed, result.max_turns}, ring.work());
  return result;
}

RingReportContents ring_report(SolvedGame& ring, const ReportOptions& options) {
  constexpr std::int64_t turns_in_a_game = 10'000;
  constexpr std::int64_t last_frame = 50;
  RingReportContents contents;
  contents.exact = analyze_ring(ring, {});
  contents.sample = simulate_ring(
      ring,
      {.games = options.games.value_or(100), .seed = options.seed, .max_turns = turns_in_a_game});
  std::vector<std::int64_t> turns(last_frame + 1);
  std::iota(turns.begin(), turns.end(), 0);
  const BoardLayout layout = frame_layout(ring.game());
  for_each_position(ring, turns, false, [&](const Position& position) {
    contents.frames.emplace_back(layout, position);
  });
  contents.distances =
      position_on_ring(ring, *contents.exact.long_run, 2 * last_frame, false).distances;
  contents.spectrum = spectrum_if_quick(ring, contents.exact.state_count);
  contents.version = version();
  return contents;
}

std::optional<Decimal> mixing_rate_of(const Spectrum& spectrum) {
  constexpr int most_places = 12;
  const auto& values = spectrum.eigenvalues;
  if (values.empty()) return std::nullopt;
  if (values.front().multiplicity > 1) return Decimal{1};
  if (values.size() == 1) return Decimal{0};
  if (const auto& exact = values[1].exact)
    return to_decimal(std::max(*exact, 0 - *exact), most_places);
  // Rounding may add half a unit of the last place, so the radius must be under the other half.
  const double radius = std::strtod(values[1].radius.c_str(), nullptr);
  const auto places =
      static_cast<std::int64_t>(std::min<double>(-std::log10(2 * radius), most_places));
  if (places < 1) return std::nullopt;
  const double modulus =
      std::hypot(values[1].re.value().to_double(), values[1].im.value().to_double());
  return Decimal{std::llround(modulus * std::pow(10, places)), places};
}

}  // namespace ladders
