#include "ladders/search/design.hpp"

#include <cmath>

#include "ladders/analysis/solved_game.hpp"
#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"
#include "ladders/search/local_search.hpp"
#include "ladders/strategy/policy_iteration.hpp"

namespace ladders {
namespace {

/// Fixed, as are the steps in a round, so that the threads do not change which board is found
/// first.
constexpr std::size_t search_count = 32;
constexpr int steps_per_round = 4;

using Searches = std::vector<std::optional<LocalSearch>>;

Layout best_of(const Searches& searches) {
  Layout best;
  for (const auto& search : searches) {
    if (search && search->best().score < best.score) best = search->best();
  }
  return best;
}

/// Returns when the target is reached, time is up, or a search with no target has stopped gaining.
void run_searches(const DesignProblem& problem, std::uint64_t seed, Searches& searches,
                  Work& work) {
  const auto began = std::chrono::steady_clock::now();
  const auto time_used = [&] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count() /
           problem.options.seconds;
  };
  Random first_random(seed);
  const auto first_layout = problem.place_jumps(first_random);
  if (!first_layout)
    fail(
        "found no way to fit these jumps without two sharing a square; lower the counts, or widen "
        "`min_span` and `max_span`");

  const int movable = problem.new_ladders + problem.new_snakes;
  const std::int64_t patience = 20 + 15 * movable;
  double best_score = infinity;
  for (std::int64_t round = 0, last_gain = 0; problem.has_target() || round - last_gain < patience;
       ++round) {
    const std::string task =
        std::isinf(best_score)
            ? "Designing"
            : fmt::format("Designing (best {} {:.4g})", problem.has_target() ? "misses by" : "is",
                          std::abs(best_score));
    work.for_blocks(searches.size(), [&](std::size_t index, std::size_t /*worker*/) {
      auto& search = searches[index];
      if (!search && (index == 0 || time_used() < 1)) {
        Random random(seed, index + 1);
        auto layout = problem.place_jumps(random).value_or(*first_layout);
        search.emplace(problem, std::move(layout), random, work);
      }
      for (int step = 0; search && step < steps_per_round; ++step) {
        if (time_used() >= 1 || problem.is_reached(search->best().score)) break;
        work.progress(task, time_used());
        search->step();
      }
    });
    const double score = best_of(searches).score;
    if (problem.is_reached(score) || time_used() >= 1 || movable == 0) return;
    if (score + 1e-9 * std::abs(score) < best_score) last_gain = round;
    best_score = score;
  }
}

/// Figures in doubles come first, so that no board is lost to a solve that is stopped or refused.
Summary solve_afresh(const Board& board, bool fractions, Work& work) {
  const auto summary_of = [&](bool is_exact, Work& its_work) {
    const Board played = ready_to_play(board, is_exact, its_work);
    SolvedGame game(played, its_work);
    return summarize(game, is_exact);
  };
  Work unhurried({.threads = 1});
  Summary in_doubles = summary_of(false, unhurried);
  if (!fractions) return in_doubles;
  std::string cause;
  try {
    // `work` may have been cancelled, and a solve that is over in a moment should still be made.
    Work exact_work(work.nested());
    return summary_of(true, exact_work);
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
  const DesignProblem problem(board, options);
  Design design{
      .game = problem.base, .request = problem.options, .seed = seed_or_fresh(options.seed)};
  Searches searches(search_count);
  try {
    run_searches(problem, design.seed, searches, work);
  } catch (const Cancelled&) {
    if (std::isinf(best_of(searches).score)) throw;
  }
  const Layout best = best_of(searches);
  if (std::isinf(best.score))
    fail(
        "none of the boards tried can always be finished under these rules; allow more snakes or "
        "`seconds`, or change `dice` or `finish`");
  for (const auto& search : searches) design.boards_tried += search ? search->boards_tried() : 0;

  design.game.name = "designed";
  design.game.jumps.insert(design.game.jumps.end(), best.jumps.begin(), best.jumps.end());
  const Board found(design.game);
  design.game = found.game();
  const Summary summary = solve_afresh(found, options.fractions, work);
  design.mean = summary.mean;
  design.stddev = summary.stddev;
  design.reached =
      !problem.has_target() ||
      problem.is_reached(problem.score({summary.mean.value(), summary.stddev.value()}));
  if (!design.reached)
    work.warn(message(
        "the target was missed; this is the closest board found. More `seconds`, more jumps or a "
        "wider `tolerance` may reach it"));
  return design;
}

}  // namespace ladders
