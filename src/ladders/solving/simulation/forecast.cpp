#include "ladders/solving/simulation/forecast.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "ladders/base/words/duration.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"

namespace ladders {
namespace {

struct Trial {
  std::int64_t games = 0;
  std::int64_t rolls = 0;
  /// Whether the last game was given up for its length.
  bool was_cut = false;
};

/// Plays up to `games` games, for some hundredths of a second at most.
Trial run_trial(const Board& board, std::int64_t games, const TrialGame& play) {
  constexpr std::int64_t most_rolls = 1 << 21;
  Random random(0);
  Tally tally(board.event_count());
  Trial trial;
  for (; trial.games < games && trial.rolls + trial.games < most_rolls; ++trial.games) {
    const std::int64_t rolls = play(random, tally, most_rolls);
    trial.rolls += rolls;
    trial.was_cut = rolls >= most_rolls;
  }
  return trial;
}

bool games_end_soon(const PlayedBoard& board, Square start, Work& work) {
  constexpr std::int64_t games = 100;
  const GeneralKernel general(board, nullptr, limits::max_turns, work);
  const Trial trial = run_trial(board, games, [&](Random& random, Tally& tally, std::int64_t most) {
    return general.finish_game(board.piece_at(start), 0, random, tally, most);
  });
  return trial.games == games && !trial.was_cut;
}

/// The mean rolls until each piece by itself has finished or is trapped; infinite if unknown.
double solved_rolls(const Experiment& experiment, std::span<const Square> seats) {
  const Model* const model = experiment.model();
  if (model == nullptr || (seats.size() > 1 && pieces_interact(experiment.board())))
    return infinity;
  try {
    return experiment.game.solve_in_floating_point([&](auto& equations) {
      const auto& left = equations.walk().system().steps();
      double rolls = 0;
      for (const State start : model->states_of_seats(seats)) rolls += to_double(left[start]);
      return rolls;
    });
  } catch (const TooLarge&) {
    return infinity;
  }
}

}  // namespace

double steps_in_a_turn(const Board& board) {
  Rational ends_turn;
  for (OutcomeId roll = 0; roll < board.usual_outcomes(); ++roll) {
    const Outcome& outcome = board.outcomes()[roll];
    if (board.can_bust() ? outcome.busts : !outcome.rolls_again)
      ends_turn += board.lotteries().probabilities()[roll];
  }
  // The rolls until one ends the turn are geometric, with mean 1 / p.
  const auto& limit = board.game().rules.streak_limit;
  const double rolls = std::min(1 / ends_turn.to_double(), limit ? *limit : infinity);
  if (board.is_plain()) return rolls;
  // Draws and `again` add some steps, and special squares may be all that ever ends a turn.
  return 2 * (std::isfinite(rolls) ? rolls : board.last());
}

void build_model_for_play(SolvedGame& game) {
  if (game.has_model() || game.board().winning() != nullptr) return;
  const std::set starts(game.placed().begin(), game.placed().end());
  const auto ends_soon = [&](Square start) {
    return games_end_soon(game.board(), start, game.work());
  };
  if (!GameChain::is_quick_to_build(game.board()) && std::ranges::all_of(starts, ends_soon)) return;
  try {
    game.model();
  } catch (const TooLarge&) {
    // Games can be played without it.
  }
}

void announce_if_long(const Experiment& experiment, std::span<const Square> seats,
                      const TrialGame& play, const Pace& pace, Work& work) {
  announce_if_long({experiment.board(), experiment.games, experiment.max_turns, seats.size() > 1,
                    [&] { return solved_rolls(experiment, seats); }},
                   play, pace, work);
}

void announce_if_long(const PlannedSample& sample, const TrialGame& play, const Pace& pace,
                      Work& work) {
  constexpr double patience_seconds = 20;
  constexpr double year_seconds = 365 * 86'400;
  // A thousandth of the games, but enough to meet a kind of game that is long and not rare.
  const std::int64_t trial_games =
      std::max(sample.games / 1000, std::min<std::int64_t>(sample.games, 100));
  const Board& board = sample.board;
  const Trial trial = run_trial(board, trial_games, play);
  // Beginning and counting a game costs about as much as a roll.
  double rolls = static_cast<double>(trial.rolls + trial.games) / static_cast<double>(trial.games);
  const auto seconds_if = [&](double each) {
    return static_cast<double>(sample.games) * each * pace(each);
  };
  bool is_worst_case = false;
  if (trial.was_cut) {
    const double to_the_cap = static_cast<double>(sample.max_turns) * steps_in_a_turn(board) /
                              static_cast<double>(trial.games);
    if (seconds_if(rolls + to_the_cap) < patience_seconds) return;
    const double solved = sample.solved_rolls();
    is_worst_case = !(solved < rolls + to_the_cap);
    rolls = is_worst_case ? rolls + to_the_cap : solved;
  }
  const double seconds = seconds_if(rolls);
  if (seconds < patience_seconds) return;
  const std::string games = counted(sample.games, sample.is_of_races ? "race" : "game");
  const std::string remedy = is_worst_case
                                 ? message(" if play runs on to `max_turns`; lower that or `games`")
                                 : message("; lower `games`");
  if (seconds > year_seconds) fail<TooLarge>("playing {} would take over a year{}", games, remedy);
  work.warn_of_time(fmt::format("playing {} will take about {}{} to be done sooner", games,
                                duration_phrase(seconds), remedy));
}

}  // namespace ladders
