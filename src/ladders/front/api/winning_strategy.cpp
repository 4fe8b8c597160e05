#include "ladders/front/api/strategy.hpp"
#include "ladders/front/api/teams.hpp"
#include "ladders/front/api/write.hpp"
#include "ladders/rules/settings/cards.hpp"
#include "ladders/solving/strategy/advice.hpp"
#include "ladders/solving/strategy/best_policy.hpp"
#include "ladders/solving/strategy/winning_runs.hpp"

namespace ladders {
namespace {

void check_position(const Board& board, const WinningOptions& options) {
  if (options.at.empty() && (!options.rolled.empty() || options.began))
    fail("{} is about one position; give both players' squares, as in `at=76,78`",
         mention(options.began           ? "began"
                 : options.drawn.empty() ? "rolled"
                                         : "drawn"));
  if (!options.at.empty() && options.at.size() != 2)
    fail("`at` lists {}; give both players' squares, as in `at=76,78`",
         counted(std::ssize(options.at), "piece"));
  for (const Square square : options.at) {
    if (square == waiting_square && board.home() != waiting_square)
      fail("`at`: no piece waits in this game; give a square, or add `enter_on`");
    if (square != waiting_square && board.placed(square) == board.last())
      fail("`at`: a piece on {} has won, so there is nothing left to choose", square);
  }
  if (!options.began) return;
  if (!board.can_bust()) fail("`began` is for a game with `bust_on`; leave it out");
  require_between(mention("began"), *options.began, 0, board.last() - 1);
}

/// A new game between seats that play so.
void add_matches(const Game& game, const BestPolicy& fastest, WinningStrategy& result, Work& work) {
  result.matches.push_back({{Strategy::best, Strategy::best}, result.win});
  for (const Strategy first : {Strategy::best, Strategy::fastest}) {
    Game match = game;
    match.strategies = {first, Strategy::fastest};
    const PlayedBoard board(Board(match), fastest);
    const RaceOfTwo race(board, {}, work);
    in_fractions_or_doubles(result.request.fractions, [&]<class T>() {
      const SolvedDuel<T> solved = solve_race_of_two<T>(race, work);
      result.error_bound = std::max(result.error_bound, solved.error);
      // One solve serves either seat as the first to move.
      RacePosition start(board, std::array{board.home(), board.home()});
      for (; start.mover < race.layers(); ++start.mover) {
        result.matches.push_back(
            {{match.strategies[start.mover], match.strategies[1 - start.mover]},
             reported_wins(solved, solved.wins()[race.rank(race.position_of(start))])});
      }
    });
  }
}

}  // namespace

void require_players_as_listed(const Game& game, std::optional<int> players, std::int64_t listed) {
  if (players && listed > 0 && players != listed)
    fail("`players` is {}, but `at` lists {}; give just `at`", *players,
         counted(listed, has_several_pieces(game) ? "player" : "piece"));
}

bool is_strategy_of_two(std::int64_t players) {
  if (players != 1 && players != 2)
    fail(
        "`players`: a strategy is found for 1 or 2; three or more each play as one alone would, or "
        "greedily with several pieces, so ask about one");
  return players == 2;
}

WinningStrategy winning_strategy(Game game, const WinningOptions& options, bool has_matches,
                                 Work& work) {
  game.strategies.clear();
  if (needs_teams(game, 2)) {
    TeamMatch match = team_match(game, options.at, 2, options.fractions, work);
    return winning_strategy(match, options, has_matches ? std::optional(1) : std::nullopt);
  }
  Board rules(game, work);
  require_lone_pieces(rules.game(), 2);
  check_position(rules, options);
  std::vector<Square> placed = options.at;
  if (options.began) placed.push_back(*options.began);
  const bool tells_all = options.at.empty() && rules.offers_choices();
  // The race comes first, as it may be refused at once.
  const RaceOfTwo race(PlayedBoard(rules), placed, work);
  WinningStrategy result{.game = rules.game(), .request = options};
  std::optional<BestPolicy> fastest;
  if (tells_all) fastest = find_best_policy(rules, options.fractions, work).first;
  in_fractions_or_doubles(options.fractions, [&]<class T>() {
    SolvedDuel<T> solved = solve_race_of_two<T>(race, work);
    advise(rules, race, solved, result, work);
    if (tells_all) result.runs = winning_runs(PlayedBoard(rules, fastest), race, solved, work);
  });
  if (fastest && has_matches) add_matches(game, *fastest, result, work);
  return result;
}

WinningStrategy winning_strategy(const Game& game, const WinningOptions& options,
                                 const Context& context) {
  require_finish(game, "strategy");
  Work work(context);
  WinningOptions asked = options;
  asked.rolled = rolls_or_cards(game.rules, "rolled", options.rolled, options.drawn);
  return winning_strategy(game, asked, true, work);
}

template void write(std::ostream&, const WinningStrategy&, Format, const WriteOptions&);

}  // namespace ladders
