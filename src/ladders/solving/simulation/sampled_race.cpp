#include "ladders/solving/simulation/sampled_race.hpp"

#include "ladders/solving/analysis/shape.hpp"
#include "ladders/solving/race/timeline.hpp"
#include "ladders/solving/simulation/forecast.hpp"
#include "ladders/solving/simulation/random.hpp"
#include "ladders/solving/simulation/simulator.hpp"

namespace ladders {
namespace {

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

/// `first_mover` wins the races that take no turn.
Race race_of_tally(const Tally& tally, Race::Sample sample, int players, Seat first_mover,
                   bool has_leads) {
  const auto share = [&](std::int64_t games) {
    return static_cast<double>(games) / static_cast<double>(sample.games);
  };

  const auto by_turns = tally.lengths();
  std::map<std::int64_t, std::int64_t> by_round;
  std::vector<std::int64_t> wins(players);
  for (const auto& [turns, games] : by_turns) {
    by_round[round_of_turn(turns, players)] += games;
    wins[turns == 0 ? first_mover : seat_of_turn(turns, players)] += games;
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
  if (has_leads) race.leads = {share(tally.lead_changes), per_win(tally.comebacks)};
  sample.capped = tally.capped;
  sample.stuck = tally.stuck;
  race.sample = std::move(sample);
  return race;
}

}  // namespace

Race sampled_race(SolvedGame& game, const std::vector<Square>& seats, const RaceOptions& options) {
  const auto players = static_cast<int>(seats.size());
  build_model_for_play(game);
  const Race::Sample sample{.seed = seed_or_fresh(options.seed), .games = *options.games};
  const Tally tally = play_races({game, sample.games, sample.seed, options.max_rounds * players},
                                 seats, options.leads, game.work());
  return race_of_tally(tally, sample, players, RacePosition(game.board(), seats).mover,
                       options.leads);
}

Race sampled_race(const TeamRace& race, const TeamPosition& first, const RaceOptions& options,
                  Work& work) {
  const Race::Sample sample{.seed = seed_or_fresh(options.seed), .games = *options.games};
  const Tally tally =
      play_teams({race, first, sample.games, sample.seed, options.max_rounds, options.leads}, work);
  return race_of_tally(tally, sample, static_cast<int>(race.seats()), 0, options.leads);
}

}  // namespace ladders
