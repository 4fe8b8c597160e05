#include "ladders/search/design.hpp"

#include <cmath>

#include "ladders/analysis/solved_game.hpp"
#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"
#include "ladders/search/climber.hpp"

namespace ladders {
namespace {

/// Fixed, as are the steps in a round, so that the threads do not change which board is found
/// first.
constexpr std::size_t climber_count = 32;
constexpr int steps_per_round = 4;

using Climbers = std::vector<std::optional<Climber>>;

Layout best_of(const Climbers& climbers) {
  Layout best;
  for (const auto& climber : climbers) {
    if (climber && climber->best().score < best.score) best = climber->best();
  }
  return best;
}

/// Returns when the target is reached, time is up, or a search with no target has stopped gaining.
void climb(const Brief& brief, std::uint64_t seed, Climbers& climbers, Work& work) {
  const auto began = std::chrono::steady_clock::now();
  const auto time_used = [&] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count() /
           brief.options.seconds;
  };
  Random first_random(seed);
  const auto first_layout = brief.place_jumps(first_random);
  if (!first_layout)
    fail(
        "found no way to fit these jumps without two sharing a square; lower the counts, or widen "
        "`min_span` and `max_span`");

  const int movable = brief.new_ladders + brief.new_snakes;
  const std::int64_t patience = 20 + 15 * movable;
  double best_score = infinity;
  for (std::int64_t round = 0, last_gain = 0; brief.has_target() || round - last_gain < patience;
       ++round) {
    const std::string task =
        std::isinf(best_score)
            ? "Designing"
            : fmt::format("Designing (best {} {:.4g})", brief.has_target() ? "misses by" : "is",
                          std::abs(best_score));
    work.for_blocks(climbers.size(), [&](std::size_t index, std::size_t /*worker*/) {
      auto& climber = climbers[index];
      if (!climber && (index == 0 || time_used() < 1)) {
        Random random(seed, index + 1);
        auto layout = brief.place_jumps(random).value_or(*first_layout);
        climber.emplace(brief, std::move(layout), random, work);
      }
      for (int step = 0; climber && step < steps_per_round && time_used() < 1 &&
                         !brief.is_reached(climber->best().score);
           ++step) {
        work.progress(task, time_used());
        climber->step();
      }
    });
    const double score = best_of(climbers).score;
    if (brief.is_reached(score) || time_used() >= 1 || movable == 0) return;
    if (score + 1e-9 * std::abs(score) < best_score) last_gain = round;
    best_score = score;
  }
}

/// Figures in doubles come first, so that no board is lost to a solve that is stopped or refused.
Summary solve_afresh(const Board& board, bool fractions, Work& work) {
  Work unhurried({.threads = 1});
  SolvedGame rough(board, unhurried);
  Summary in_doubles = summarize(rough, false);
  if (!fractions) return in_doubles;
  std::string cause;
  try {
    // `work` may have been cancelled, and a solve that is over in a moment should still be made.
    Work exact_work(work.nested());
    SolvedGame exact(board, exact_work);
    return summarize(exact, true);
  } catch (const Cancelled&) {
    cause = "was stopped";
  } catch (const TooLarge&) {
    cause = "is too large";
  } catch (const std::bad_alloc&) {
    cause = "ran out of memory";
  }
  work.warn(message(
      "`fractions`: the exact solve of the best board {}, so its figures are decimals", cause));
  return in_doubles;
}

}  // namespace

Design search_for_board(const Board& board, const DesignOptions& options, Work& work) {
  const Brief brief(board, options);
  Design design{.game = brief.base, .request = brief.options, .seed = seed_or_fresh(options.seed)};
  Climbers climbers(climber_count);
  try {
    climb(brief, design.seed, climbers, work);
  } catch (const Cancelled&) {
    if (std::isinf(best_of(climbers).score)) throw;
  }
  const Layout best = best_of(climbers);
  if (std::isinf(best.score))
    fail(
        "none of the boards tried can always be finished under these rules; allow more snakes or "
        "`seconds`, or change `dice` or `finish`");
  for (const auto& climber : climbers) design.boards_tried += climber ? climber->boards_tried() : 0;

  design.game.name = "designed";
  design.game.jumps.insert(design.game.jumps.end(), best.jumps.begin(), best.jumps.end());
  const Board found(design.game);
  design.game = found.game();
  const Summary summary = solve_afresh(found, options.fractions, work);
  design.mean = summary.mean;
  design.stddev = summary.stddev;
  design.reached = !brief.has_target() ||
                   brief.is_reached(brief.score({summary.mean.value(), summary.stddev.value()}));
  if (!design.reached)
    work.warn(message(
        "the target was missed; this is the closest board found. More `seconds`, more jumps or a "
        "wider `tolerance` may reach it"));
  return design;
}

}  // namespace ladders
