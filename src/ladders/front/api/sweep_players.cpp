#include "ladders/front/api/sweep_players.hpp"

#include "ladders/base/words/words.hpp"
#include "ladders/front/api/on_solved_game.hpp"
#include "ladders/solving/search/sweep.hpp"
#include "ladders/solving/search/sweep_rows.hpp"

namespace ladders {
namespace {

constexpr std::int64_t races_in_a_row = 1'000'000;

Race solved_or_sampled(SolvedGame& game, int players, bool fractions) {
  constexpr double about_a_minute = 1e11;
  const std::vector seats(players, game.board().home());
  if (fractions) return race(game, seats, {.fractions = true});
  if (auto solved = race_within(game, seats, {about_a_minute, false})) return std::move(*solved);
  return race(game, seats, {.games = races_in_a_row, .seed = 1});
}

Sweep::Row row_of(const Race& race) {
  Sweep::Row row{std::to_string(race.players), race.finish_probability, race.total_turns.mean,
                 race.total_turns.stddev};
  row.race = {.rounds = race.rounds.mean_if_finished,
              .first_wins = race.win.front(),
              .last_wins = race.win.back()};
  if (!race.sample) return row;
  row.race->games = race.sample->games;
  // A sample's lengths are those of the races that were won.
  if (race.sample->capped > 0) row.mean = row.stddev = undefined;
  if (race.sample->stuck > 0) row.mean = row.stddev = infinity;
  return row;
}

}  // namespace

std::vector<int> player_counts(const SweepOptions& options) {
  auto counts = options.players.empty() ? std::vector{2, 3, 4, 5, 6} : options.players;
  require_between(message("`vary`: the number of races"), std::ssize(counts), 1, limits::players);
  for (const int players : counts)
    require_between(message("`vary`: the number of players"), players, 1, limits::players);
  return counts;
}

Sweep sweep_players(SolvedGame& game, const SweepOptions& options) {
  const auto counts = player_counts(options);
  Sweep sweep{.game = game.game(), .vary = Vary::players};
  sweep.plays_for = game.board().aims(std::ranges::max(counts));
  sweep.baseline = solved_row("as given", game, options.fractions);
  std::vector<std::string> sampled;
  for (const int players : counts) {
    Sweep::Row& row =
        sweep.rows.emplace_back(row_of(solved_or_sampled(game, players, options.fractions)));
    compare_with(sweep.baseline.mean, false, row);
    if (row.race->games) sampled.push_back(row.label);
  }
  if (!sampled.empty()) {
    game.work().warn(fmt::format(
        "races of {} players are too large to solve quickly, so each of those rows is from {}; its "
        "chances are good to about 0.001",
        listed(sampled), counted(races_in_a_row, "played race")));
  }
  return sweep;
}

}  // namespace ladders
