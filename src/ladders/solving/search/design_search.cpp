#include "ladders/solving/search/design_search.hpp"

#include <cmath>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/solving/search/placement.hpp"

namespace ladders {
namespace {

/// Fixed, as are the steps in a round, so that the threads do not change which board is found
/// first.
constexpr std::size_t search_count = 32;
/// A rough goal is met by the first few.
constexpr std::size_t rough_search_count = 4;
constexpr int steps_per_round = 4;

Standard next_lower(Standard standard) {
  return static_cast<Standard>(static_cast<int>(standard) + 1);
}

ScoredJumps best_of(std::span<const std::optional<LocalSearch>> searches) {
  ScoredJumps best;
  for (const auto& search : searches) {
    if (search && search->best().score < best.score) best = search->best();
  }
  return best;
}

std::string task_for(const Score& best, const Goals& goals) {
  if (std::isinf(best.excess)) return "Designing";
  if (best.meets_targets() && goals.is_objective_implied) return "Designing";
  return best.meets_targets()
             ? fmt::format("Designing (best is {:.4g})", std::abs(best.objective))
             : fmt::format("Designing (best misses by {:.4g})", best.excess + goals.tolerance);
}

}  // namespace

DesignSearch::DesignSearch(const DesignProblem& problem, std::uint64_t seed, TimeLimit time,
                           Work& work, OnGain on_gain)
    : problem_(problem),
      seed_(seed),
      time_(time),
      work_(work),
      on_gain_(std::move(on_gain)),
      random_(seed),
      lowest_standard_(problem.options.layout == JumpLayout::tidy ? Standard::tidy
                                                                  : Standard::any) {
  const bool may_be_tidy =
      problem.options.layout != JumpLayout::any && problem.base.squares <= limits::numbered_squares;
  const auto standard = place_from(may_be_tidy ? problem.first_standard : Standard::any);
  if (!standard && lowest_standard_ == Standard::tidy)
    fail(
        "`layout`: found no tidy way to fit {} on this board; lower the counts, widen `min_span` "
        "and "
        "`max_span`, or leave `layout` out",
        counted(problem.wanted.total(), "jump"));
  if (!standard && problem.is_kind() && problem.movable.snakes > 0)
    fail(
        "found no way to fit these jumps with none sharing a square and the snakes kindly apart; "
        "lower the counts, widen `min_span` and `max_span`, or use `layout=any`");
  if (!standard)
    fail(
        "found no way to fit these jumps without two sharing a square; lower the counts, or widen "
        "`min_span` and `max_span`");
  first_standard_ = *standard;
}

Standard DesignSearch::relaxed(Standard standard) const {
  return standard == lowest_standard_ ? standard : next_lower(standard);
}

void DesignSearch::note_if_gain(const ScoredJumps& found) {
  if (!on_gain_ || !(found.score < record_)) return;
  record_ = found.score;
  on_gain_(found.jumps);
}

std::optional<Standard> DesignSearch::place_from(Standard standard) {
  constexpr int attempts = 12;
  for (;; standard = next_lower(standard)) {
    for (int attempt = 0; attempt < attempts; ++attempt) {
      auto jumps = place_jumps(problem_, standard, random_);
      if (!jumps) continue;
      first_jumps_ = std::move(*jumps);
      return standard;
    }
    if (standard == lowest_standard_) return std::nullopt;
  }
}

void DesignSearch::play_round(Standard standard, Searches& searches, const Score& best) {
  const std::string task = task_for(best, problem_.goals);
  work_.for_blocks(searches.size(), [&](std::size_t index, std::size_t worker) {
    auto& search = searches[index];
    if (!search && (index == 0 || !time_.is_up())) {
      Random random(seed_, index + 1);
      auto jumps = place_jumps(problem_, standard, random).value_or(first_jumps_);
      search.emplace(problem_, standard, std::move(jumps), random, work_);
    }
    for (int step = 0; search && step < steps_per_round; ++step) {
      const bool is_done = !problem_.goals.objective && search->best().score.meets_targets();
      if (is_done || time_.is_up()) break;
      // A round of a large board is long.
      if (worker == 0) note_if_gain(search->best());
      work_.progress(task, time_.share_used());
      search->step();
    }
  });
}

bool DesignSearch::has_tried_enough(const Searches& searches, const Score& best) const {
  std::int64_t solved = 0;
  for (const auto& search : searches) solved += search ? search->boards_solved() : 0;
  // A near miss says that the targets are likely to be met before long. But a tolerance this fine
  // is a puzzle's, to which the layout matters less than the wait.
  const double tolerance = problem_.goals.tolerance;
  const bool is_near = tolerance >= 1e-4 && best.excess < std::min(10 * tolerance, 0.05);
  const std::int64_t boards_of_100_squares = problem_.goals.is_objective_implied ? 800
                                             : is_near                           ? 60'000
                                                                                 : 6'000;
  return solved * std::max(problem_.base.squares, 100) > 100 * boards_of_100_squares;
}

bool DesignSearch::is_out_of_kind_reach(const Score& best) const {
  const auto& mean = problem_.goals.mean;
  return problem_.is_kind() && mean && std::isfinite(best.excess) && best.excess > 0.02 * *mean;
}

void DesignSearch::search_to(Standard standard, Searches& searches) {
  const int movable = problem_.movable.total();
  // A pattern leaves each jump few places, and so the gains stop sooner.
  const std::int64_t patience = standard == Standard::any ? 20 + 15 * movable : 20 + movable;
  Score best;
  for (std::int64_t round = 0, last_gain = 0;; ++round) {
    play_round(standard, searches, best);
    const ScoredJumps found = best_of(searches);
    note_if_gain(found);
    const Score score = found.score;
    if (Score{score.excess, score.objective + 1e-9 * std::abs(score.objective)} < best)
      last_gain = round;
    best = score;
    if (time_.is_up() || movable == 0) return;
    const bool may_give_up = standard != lowest_standard_ || is_out_of_kind_reach(best);
    if (!best.meets_targets() && may_give_up && has_tried_enough(searches, best)) return;
    const bool has_stalled = problem_.goals.is_objective_implied
                                 ? 2 * round >= std::min(movable, 20)
                                 : !problem_.goals.objective || round - last_gain >= patience;
    if (has_stalled && (best.meets_targets() || !problem_.goals.has_target())) return;
  }
}

DesignSearch::Found DesignSearch::run() {
  Found best;
  for (std::optional standard = first_standard_; standard;
       standard = place_from(next_lower(*standard))) {
    Searches searches(problem_.goals.is_objective_implied ? rough_search_count : search_count);
    try {
      search_to(*standard, searches);
    } catch (const Cancelled&) {
      if (std::isinf(std::min(best.score, best_of(searches).score).excess)) throw;
      is_cancelled_ = true;
    }
    for (const auto& search : searches) boards_tried_ += search ? search->boards_tried() : 0;
    // A board that misses widely in any case may as well be a pleasant one.
    if (auto found = best_of(searches);
        found.score < best.score &&
        (std::isinf(best.score.excess) || !is_out_of_kind_reach(found.score)))
      best = {std::move(found), *standard};
    if (best.score.meets_targets() || !may_go_on() || standard == lowest_standard_) break;
  }
  if (std::isinf(best.score.excess))
    fail(
        "none of the boards tried can always be finished under these rules; allow more snakes or "
        "`seconds`, or change `dice` or `finish`");
  return best;
}

std::vector<Jump> DesignSearch::nudge(const std::vector<Jump>& jumps, Standard standard) {
  work_.progress("Designing", time_.share_used());
  LocalSearch search(problem_, standard, jumps, Random(random_()), work_);
  auto moved = search.best_neighbour();
  boards_tried_ += search.boards_tried();
  return moved;
}

}  // namespace ladders
