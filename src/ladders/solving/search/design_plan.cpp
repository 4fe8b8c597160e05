#include "ladders/solving/search/design_plan.hpp"

#include <cmath>

#include "ladders/solving/search/local_search.hpp"
#include "ladders/solving/search/placement.hpp"

namespace ladders {
namespace {

/// On a larger board, the trials would take as long as the search.
constexpr Square most_squares_to_try = 400;

struct TrialResult {
  bool meets_mean = false;
  /// That came closest. Undefined if the jumps did not fit.
  double mean = undefined;
};

TrialResult try_for_mean(DesignProblem problem, Standard standard, std::uint64_t seed, Work& work) {
  constexpr int placings = 12;
  constexpr int most_searches = 3;
  const int steps = std::min(3 * problem.movable.total(), 40);
  problem.goals = Goals({.mean = problem.goals.mean,
                         .tolerance = 0.01 * problem.goals.mean.value(),
                         .layout = JumpLayout::any});
  problem.goals.players = problem.options.players.value_or(1);
  Random random(seed);
  TrialResult result;
  for (int placing = 0, searches = 0; placing < placings && searches < most_searches; ++placing) {
    auto jumps = place_jumps(problem, standard, random);
    if (!jumps) continue;
    LocalSearch search(problem, standard, std::move(*jumps), random, work);
    for (int step = 0; step < steps && !search.best().score.meets_targets(); ++step) search.step();
    ++searches;
    result = {search.best().score.meets_targets(),
              problem.estimate_with(search.best().jumps, work).figures.mean};
    // Only a near miss is worth another try.
    if (result.meets_mean || search.best().score.excess > 0.08 * *problem.goals.mean) break;
  }
  return result;
}

/// The problem with counts that make a longer game, or a shorter; nothing if the board has no room
/// for them.
std::optional<DesignProblem> with_other_counts(const Board& board, const DesignProblem& usual,
                                               int steps, bool is_to_be_longer) {
  DesignOptions options = usual.options;
  auto& more = is_to_be_longer ? options.snake_count : options.ladder_count;
  auto& fewer = is_to_be_longer ? options.ladder_count : options.snake_count;
  const int change = steps * std::max(usual.wanted.total() / 8, 1);
  more = more.value() + change;
  // A board that is nearly all snakes is no pleasure, however short they are.
  fewer = std::max(fewer.value() - change, (2 * fewer.value() + 2) / 3);
  if (more > 2 * *fewer + 1) return std::nullopt;
  try {
    return DesignProblem(board, options);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

Standard highest_standard(const DesignProblem& problem) {
  const Goals& goals = problem.goals;
  if (goals.is_objective_implied) return Standard::gentle;
  // One who asks for the least or the most would sooner have that than variety.
  if (goals.objective) return Standard::tidy;
  // Short setbacks leave too few boards for a given spread, or for an exact mean that only slow
  // checks can confirm.
  return goals.stddev || problem.pieces_meet ? Standard::varied : Standard::gentle;
}

struct TriedPlan {
  DesignProblem problem;
  bool meets_mean = false;
};

TriedPlan plan_by_trials(const Board& board, const DesignOptions& options, std::uint64_t seed,
                         Work& work) {
  constexpr int most_changes = 3;
  const DesignProblem usual(board, options);
  if (!usual.is_kind() || !usual.goals.mean || usual.base.squares > most_squares_to_try)
    return {usual};
  const double goal = *usual.goals.mean;
  const int changes = options.ladder_count || options.snake_count ? 0 : most_changes;
  DesignProblem closest = usual;
  int steps_of_closest = 0;
  double least_miss = infinity;
  std::optional<bool> is_too_short;
  for (const Standard standard : {Standard::gentle, Standard::varied, Standard::tidy}) {
    if (standard < highest_standard(usual)) continue;
    for (int steps = steps_of_closest; steps <= changes; ++steps) {
      auto problem = steps == 0 ? usual : with_other_counts(board, usual, steps, *is_too_short);
      if (!problem) break;
      problem->first_standard = standard;
      const TrialResult trial = try_for_mean(*problem, standard, seed, work);
      if (trial.meets_mean) return {*problem, true};
      if (std::isnan(trial.mean)) break;
      is_too_short = is_too_short.value_or(trial.mean < goal);
      if (const double miss = std::abs(trial.mean - goal); miss < least_miss) {
        least_miss = miss;
        closest = *problem;
        steps_of_closest = steps;
      }
    }
  }
  return {closest};
}

/// Spreads `miss 1` and `again` over the squares that are free.
Game with_turn_effects(Game game, const DesignOptions& options, std::uint64_t seed) {
  constexpr int squares_for_each = 14;
  const int count = std::min(game.squares / squares_for_each, 20);
  std::erase_if(game.jumps,
                [&](Jump jump) { return std::ranges::count(options.keep, jump.from) == 0; });
  Random random(seed);
  for (int part = 0; part < count; ++part) {
    const Square square = (2 * part + 1) * game.squares / (2 * count) + random.between(-2, 2);
    const auto touches = [&](Jump jump) { return jump.from == square || jump.to == square; };
    if (square != game.start && !game.captions.contains(square) &&
        std::ranges::none_of(game.jumps, touches))
      game.effects[square] = part % 2 == 0 ? "again" : "miss 1";
  }
  return game;
}

Board board_to_begin_with(const Game& game, const DesignOptions& options, std::uint64_t seed) {
  const bool adds_effects =
      options.place == Placed::effects && game.effects.empty() && !presses_luck(game);
  return Board(adds_effects ? with_turn_effects(game, options, seed) : game);
}

}  // namespace

DesignProblem plan_design(const Game& game, const DesignOptions& options, std::uint64_t seed,
                          const TimeLimit& time, Context context) {
  const Board board = board_to_begin_with(game, options, seed);
  // If the trials are stopped, the search must still be able to give a board.
  Work trials(time.up_to(0.5, std::move(context)));
  try {
    return plan_by_trials(board, options, seed, trials).problem;
  } catch (const Cancelled&) {
    return {board, options};
  }
}

std::optional<Square> size_that_would_do(const Game& game, const DesignOptions& options,
                                         double closest, std::uint64_t seed, Work& work) {
  constexpr int attempts = 4;
  const double goal = Goals(options).mean.value();
  // In proportion, and then further and further.
  const double margin = goal > closest ? 1.2 : 0.8;
  double size = game.squares * goal / closest;
  Game resized = game;
  resized.columns.reset();
  if (options.keep.empty()) resized.jumps.clear();
  for (int attempt = 0; attempt < attempts; ++attempt, size *= margin) {
    if (!(size >= 8 && size <= most_squares_to_try)) break;
    resized.squares = 5 * static_cast<Square>(std::lround(size / 5));
    try {
      if (plan_by_trials(board_to_begin_with(resized, options, seed), options, seed, work)
              .meets_mean)
        return resized.squares;
    } catch (const InputError&) {
      // The game's own effects or paths do not fit that size.
      break;
    }
  }
  return std::nullopt;
}

}  // namespace ladders
