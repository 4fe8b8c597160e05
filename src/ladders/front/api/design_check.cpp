#include "ladders/front/api/design_check.hpp"

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/front/api/on_solved_game.hpp"
#include "ladders/solving/strategy/best_policy.hpp"

namespace ladders {
namespace {

/// A sample's figure is within so many standard errors of the truth 999 times in 1,000.
constexpr double standard_errors = 3.3;

void take_figures(const Race& race, const Goals& goals, CheckedBoard& checked) {
  checked.mean = race.total_turns.mean;
  checked.stddev = race.total_turns.stddev;
  checked.sample = race.sample;
  double share = goals.quantile ? goals.quantile->share : 0;
  if (race.sample) {
    const auto games = static_cast<double>(race.sample->games);
    // A sample's lengths are those of the races that were won.
    if (race.sample->capped + race.sample->stuck > 0) checked.mean = checked.stddev = undefined;
    checked.doubt.mean = standard_errors * checked.stddev.value() / std::sqrt(games);
    // With a geometric tail, the spread is about half as hard again to measure.
    checked.doubt.stddev = 1.5 * checked.doubt.mean;
    share += standard_errors * std::sqrt(share * (1 - share) / games);
  }
  if (!goals.quantile) return;
  const std::vector<double>& over = race.over_by_turn;
  checked.figures.quantile = turns_until(share, over);
  checked.share_over = over[std::min<std::int64_t>(goals.quantile->turns, std::ssize(over) - 1)];
}

Race solved_or_played(SolvedGame& game, std::optional<QuantileGoal> quantile, CheckEffort effort,
                      double rough_turns, std::uint64_t seed) {
  const auto& seats = game.placed();
  auto solved = race_within(game, seats, {effort.budget, quantile.has_value()});
  const bool is_cut_too_soon = solved && quantile && solved->distribution_is_cut &&
                               std::ssize(solved->over_by_turn) <= quantile->turns;
  if (solved && !is_cut_too_soon) return std::move(*solved);
  constexpr double turns_of_a_long_race = 1000;
  const double games =
      static_cast<double>(effort.games) * std::fmin(turns_of_a_long_race / rough_turns, 1);
  return race(game, seats,
              {.games = static_cast<std::int64_t>(std::max(games, 100.0)),
               .seed = seed,
               .max_rounds = effort.max_rounds});
}

}  // namespace

CheckedBoard check_board(const DesignProblem& problem, std::span<const Jump> jumps,
                         CheckEffort effort, std::uint64_t seed, Context context) {
  CheckedBoard checked;
  context.warn = [&](const std::string& warning) { checked.warnings.push_back(warning); };
  Work work(std::move(context));
  const Goals& goals = problem.goals;
  const PlayedBoard board =
      ready_to_play(Board(problem.result_with(jumps)), false, work, goals.players);
  checked.game = board.game();
  checked.jumps.assign(jumps.begin(), jumps.end());
  SolvedGame game(board, std::vector(goals.players, board.home()), work);
  if (goals.is_of_moments()) {
    const Summary summary = summarize(game, false);
    checked.mean = summary.mean;
    checked.stddev = summary.stddev;
  } else {
    const double rough_turns = problem.estimate_with(jumps, work).figures.mean;
    take_figures(solved_or_played(game, goals.quantile, effort, rough_turns, seed), goals, checked);
  }
  checked.figures.mean = checked.mean.value();
  checked.figures.stddev = checked.stddev.value();
  return checked;
}

std::vector<Design::PlayingTime> playing_times_of(const Design& design, Work& work) {
  constexpr double longest_measured = 2000;
  // Of a race that may be drawn, only those that are won are measured.
  constexpr CheckEffort effort{.budget = 1e7, .games = 20'000, .max_rounds = 20'000};
  std::vector<Design::PlayingTime> times;
  if (!(design.mean.value() <= longest_measured) || design.game.squares > limits::numbered_squares)
    return times;
  Game game = design.game;
  game.strategies = {strategy_of(game, 0)};
  const PlayedBoard board = ready_to_play(Board(game), false, work);
  const auto turns_of = [&](int players) {
    if (players == design.request.players) return design.mean;
    SolvedGame solved(board, std::vector(players, board.home()), work);
    return solved_or_played(solved, {}, effort, design.mean.value(), design.seed)
        .total_turns.mean_if_finished;
  };
  for (const int players : {2, 3, 4}) {
    try {
      const double minutes = minutes_for(turns_of(players), design.request.turn_seconds);
      if (std::isfinite(minutes)) times.push_back({players, minutes});
    } catch (const InputError&) {
      // The rules allow no race of so many.
      continue;
    }
  }
  return times;
}

void solve_in_fractions(CheckedBoard& checked, int players, Work& work) {
  std::string cause;
  try {
    // `work` may have been cancelled, and a solve that is over in a moment should still be made.
    Work exact_work(work.nested());
    const PlayedBoard board = ready_to_play(Board(checked.game), true, exact_work, players);
    SolvedGame game(board, std::vector(players, board.home()), exact_work);
    const auto take = [&](const auto& length) {
      checked.mean = length.mean;
      checked.stddev = length.stddev;
      checked.sample.reset();
    };
    return players == 1 ? take(summarize(game, true))
                        : take(race(game, game.placed(), {.fractions = true}).total_turns);
  } catch (const Cancelled&) {
    cause = "was stopped";
  } catch (const TooLarge&) {
    cause = "is too large";
  } catch (const std::bad_alloc&) {
    cause = "ran out of memory";
  }
  work.warn(message(
      "`fractions`: the exact solve of the best board {}, so its figures are decimals", cause));
}

}  // namespace ladders
