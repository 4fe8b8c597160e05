#include "ladders/front/api/teams.hpp"
#include "ladders/solving/simulation/random.hpp"

namespace ladders {
namespace {

/// The races of three and four, for which one strategy must be given for all.
void add_larger_races(const Game& game, const ReportOptions& options, std::uint64_t seed,
                      TeamReportContents& contents, Work& work) {
  const int most = game.strategies.size() > 1 ? 2 : most_players_in_report(game);
  for (int players = 3; players <= most; ++players) {
    TeamMatch match(Board(game), players, false, work);
    contents.races.push_back(race_somehow(match, options.games, seed));
  }
}

}  // namespace

TeamReportContents team_report(const Game& game, const ReportOptions& options, Work& work) {
  const std::uint64_t seed = seed_or_fresh(options.seed);
  TeamMatch pair = team_match(game, std::nullopt, 2, false, work);
  TeamReportContents contents;
  contents.game = pair.game();
  contents.version = version();
  contents.races.push_back(race_somehow(pair, options.games, seed));
  add_larger_races(contents.game, options, seed, contents, work);

  Game played_best = contents.game;
  played_best.strategies.clear();
  std::optional<TeamMatch> best_pair;
  if (std::ranges::count(game.strategies, Strategy::best) < std::ssize(game.strategies))
    best_pair.emplace(Board(played_best), 2, false, work);
  contents.matches = matches_against(best_pair ? *best_pair : pair,
                                     std::array{Strategy::greedy, Strategy::random}, seed);

  played_best.pieces_at.clear();
  TeamMatch alone(Board(played_best), 1, false, work);
  if (alone.numbering().count() <= limits::quickly_solved_teams)
    contents.alone = unless_too_large([&] { return best_strategy(alone, {}); });
  return contents;
}

}  // namespace ladders
