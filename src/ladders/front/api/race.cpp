#include <algorithm>
#include <map>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/front/api/on_solved_game.hpp"
#include "ladders/front/api/write.hpp"
#include "ladders/race.hpp"
#include "ladders/rules/race/endless_turns.hpp"
#include "ladders/solving/analysis/shape.hpp"
#include "ladders/solving/race/exact_pair.hpp"
#include "ladders/solving/race/independent_race.hpp"
#include "ladders/solving/race/joint_race.hpp"
#include "ladders/solving/race/tensor_race.hpp"
#include "ladders/solving/simulation/forecast.hpp"
#include "ladders/solving/simulation/random.hpp"
#include "ladders/solving/simulation/simulator.hpp"
#include "ladders/solving/strategy/best_policy.hpp"
#include "ladders/write.hpp"

namespace ladders {
namespace {

std::vector<Square> seats_of(const Board& board, const RaceOptions& options) {
  const auto listed_pieces = std::ssize(options.at);
  const std::int64_t players = options.players.value_or(
      listed_pieces > 0 ? listed_pieces
                        : std::max<std::int64_t>(std::ssize(board.game().strategies), 2));
  require_between(options.players ? mention("players") : message("the number of pieces in `at`"),
                  players, 1, limits::players);
  if (listed_pieces > 0 && players != listed_pieces)
    fail("`players` is {}, but `at` lists {}; give just `at`", players,
         counted(listed_pieces, "piece"));
  for (const Square square : options.at) board.placed(square);
  return listed_pieces > 0 ? options.at : std::vector<Square>(players, board.home());
}

/// A race that is over before it begins, as a piece already stands on the last square.
Race decided_race(std::size_t players, std::size_t winner, bool fractions) {
  const auto number = [&](int value) {
    return fractions ? Number(Rational(value)) : Number(value);
  };
  Race race{.players = static_cast<int>(players)};
  race.win.assign(players, number(0));
  race.finish_probability = number(1);
  race.win[winner] = number(1);
  race.rounds = {.mean = number(0), .stddev = 0, .mean_if_finished = number(0)};
  for (const int percent : quantile_percents) set_quantile(race.rounds, percent, 0);
  race.total_turns = race.rounds;
  race.mean_total_rolls = number(0);
  race.distribution = {{0, number(1), number(1)}};
  race.over_by_turn = {1};
  return race;
}

/// From the number of races of each length, of which there are `won` in all.
Race::Length sampled_length(const std::map<std::int64_t, std::int64_t>& counts, std::int64_t won,
                            Interval& mean_ci95) {
  const auto found = describe_lengths(counts);
  mean_ci95 = found.mean_ci95;
  Race::Length length{.mean = found.mean, .stddev = found.stddev, .mean_if_finished = found.mean};
  auto next = counts.begin();
  std::int64_t so_far = 0;
  TurnCount reached;
  for (const int percent : quantile_percents) {
    for (; 100 * so_far < percent * won; ++next) {
      reached = next->first;
      so_far += next->second;
    }
    set_quantile(length, percent, reached);
  }
  return length;
}

Race sampled_race(SolvedGame& game, const std::vector<Square>& seats, const RaceOptions& options) {
  const auto players = static_cast<int>(seats.size());
  build_model_for_play(game);
  Race::Sample sample{.seed = seed_or_fresh(options.seed), .games = *options.games};
  const Tally tally = play_races({game, sample.games, sample.seed, options.max_rounds * players},
                                 seats, options.leads, game.work());
  const auto share = [&](std::int64_t games) {
    return static_cast<double>(games) / static_cast<double>(sample.games);
  };

  const auto by_turns = tally.lengths();
  std::map<std::int64_t, std::int64_t> by_round;
  std::vector<std::int64_t> wins(players);
  for (const auto& [turns, games] : by_turns) {
    by_round[round_of_turn(turns, players)] += games;
    wins[turns == 0 ? RacePosition(game.board(), seats).mover : seat_of_turn(turns, players)] +=
        games;
  }
  Race race{.players = players,
            .finish_probability = share(sample.games - tally.capped - tally.stuck),
            .error_bound = undefined};
  for (const auto games : wins) {
    race.win.emplace_back(share(games));
    sample.win_ci95.push_back(chance_interval(games, sample.games));
  }
  std::int64_t so_far = 0;
  for (const auto& [round, games] : by_round) {
    so_far += games;
    race.distribution.push_back({round, share(games), share(so_far)});
  }
  std::int64_t won = 0;
  note_share_over(race, 0, 0);
  for (const auto& [turns, games] : by_turns) note_share_over(race, turns, share(won += games));
  race.rounds = sampled_length(by_round, won, sample.rounds_ci95);
  race.total_turns = sampled_length(by_turns, won, sample.total_turns_ci95);
  const auto per_win = [&](std::int64_t total) {
    return won > 0 ? static_cast<double>(total) / static_cast<double>(won) : undefined;
  };
  race.mean_total_rolls = per_win(tally.rolls);
  if (options.leads) race.leads = {share(tally.lead_changes), per_win(tally.comebacks)};
  sample.capped = tally.capped;
  sample.stuck = tally.stuck;
  race.sample = std::move(sample);
  return race;
}

Race solved_race(SolvedGame& game, const std::vector<Square>& seats, bool fractions,
                 RaceEffort effort) {
  if (const auto winner = std::ranges::find(seats, game.board().last()); winner != seats.end())
    return decided_race(seats.size(), winner - seats.begin(), fractions);
  const bool interacts = pieces_interact(game.board()) && seats.size() > 1;
  if (fractions && !interacts && seats.size() == 2) return solve_exact_pair(game, seats);
  if (fractions) return solve_joint_race(game.model(), seats, fractions, game.work());
  return interacts ? solve_tensor_race(game, seats, effort)
                   : solve_independent_race(game, seats, effort);
}

Race race_with(SolvedGame& game, const std::vector<Square>& seats, const RaceOptions& options,
               RaceEffort effort) {
  refuse_endless_turns_in_race(game.board(), seats.size());
  Race result = options.games ? sampled_race(game, seats, options)
                              : solved_race(game, seats, options.fractions, effort);
  warn_if_beyond_range("the chance of finishing", result.finish_probability, game.work());
  result.game = game.game();
  result.at = options.at;
  return result;
}

}  // namespace

Race race(SolvedGame& game, const std::vector<Square>& seats, const RaceOptions& options) {
  return race_with(game, seats, options, {});
}

std::optional<Race> race_within(SolvedGame& game, const std::vector<Square>& seats,
                                RaceEffort effort) {
  return unless_too_large([&] { return race_with(game, seats, {}, effort); });
}

Race race(const Game& game, const RaceOptions& options, const Context& context) {
  require_between(mention("games"), options.games.value_or(1), 1, limits::games);
  require_between(mention("max_rounds"), options.max_rounds, 0, limits::max_turns);
  if (options.games && options.fractions)
    fail("`games` samples and `fractions=true` solves exactly; give one of them");
  if (options.leads && !options.games)
    fail("`leads` are counted in races that are played; add `games=1e5`");
  Work work(context);
  if (options.seed && !options.games) work.warn(message("`seed` has no effect without `games`"));
  Board rules(game, work);
  const auto seats = seats_of(rules, options);
  const PlayedBoard board = ready_to_play(std::move(rules), options.fractions, work, seats.size());
  SolvedGame solved(board, seats, work);
  return race(solved, seats, options);
}

template void write(std::ostream&, const Race&, Format, const WriteOptions&);

}  // namespace ladders
