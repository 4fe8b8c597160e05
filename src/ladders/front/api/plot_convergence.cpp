#include <cmath>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/front/api/analyze.hpp"
#include "ladders/front/api/plot_kinds.hpp"
#include "ladders/front/api/simulate.hpp"
#include "ladders/presentation/pictures/charts/charts.hpp"
#include "ladders/presentation/wording/wording.hpp"
#include "ladders/solving/simulation/random.hpp"
#include "ladders/solving/simulation/simulator.hpp"

namespace ladders {
namespace {

/// The games played by each stage, from 0: evenly spread along the axis.
std::vector<std::int64_t> stage_sizes(std::int64_t games, ColorScale scale) {
  constexpr int stages = 200;
  std::vector<std::int64_t> sizes{0};
  for (int stage = 0; stage <= stages; ++stage) {
    const double along = 1.0 * stage / stages;
    const auto all = static_cast<double>(games);
    const auto size = std::llround(scale == ColorScale::log ? std::pow(all, along) : all * along);
    if (size > sizes.back()) sizes.push_back(size);
  }
  return sizes;
}

GrowingSample play_in_stages(SolvedGame& game, const std::vector<std::int64_t>& sizes,
                             std::uint64_t seed) {
  GrowingSample sample{.seed = seed};
  std::vector<std::map<std::int64_t, std::int64_t>> batches(sizes.size() - 1);
  // The largest goes first, as it best tells how long all will take.
  for (std::size_t batch = batches.size(); batch-- > 0;) {
    const Experiment experiment{game, sizes[batch + 1] - sizes[batch], Random(seed, batch)(),
                                SimulateOptions().max_turns,
                                batch + 1 == batches.size() ? sizes.back() : 0};
    const Tally tally = play_games(experiment, game.placed().front(), game.work());
    batches[batch] = tally.lengths();
    sample.capped += tally.capped;
  }
  std::map<std::int64_t, std::int64_t> lengths;
  std::int64_t finished = 0;
  for (const auto& batch : batches) {
    if (batch.empty()) continue;
    for (const auto& [turns, games] : batch) {
      lengths[turns] += games;
      finished += games;
    }
    const Simulation::Length so_far = describe_lengths(lengths);
    sample.stages.push_back({finished, so_far.mean});
    sample.stddev = so_far.stddev;
  }
  return sample;
}

}  // namespace

Picture plot_convergence(SolvedGame& game, const PlotOptions& options) {
  const std::int64_t games = options.games.value_or(usual_games);
  require_between(mention("games"), games, 1, limits::games);
  const Analysis exact = analyze(game, {.parts = {Part::moments}});
  if (!can_finish(exact))
    fail("no game can finish, so there is no mean to close in on; see analyze");
  const Number& mean = exact.moments->mean_if_finished;
  if (!(mean.value() < static_cast<double>(SimulateOptions().max_turns)))
    fail<TooLarge>("a game lasts {} turns on average, which is too long to play out; use analyze",
                   decimal(mean));
  const ColorScale scale = options.scale.value_or(ColorScale::log);
  const GrowingSample sample = play_in_stages(game, stage_sizes(games, scale), seed_of(options));
  if (sample.stages.empty())
    fail("`games`: none of {} finished; play more", counted(games, "game"));
  return draw_convergence(exact, sample, scale);
}

}  // namespace ladders
