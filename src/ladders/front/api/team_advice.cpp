#include <bit>

#include "ladders/base/words/names.hpp"
#include "ladders/front/api/teams.hpp"
#include "ladders/rules/settings/rolls.hpp"
#include "ladders/solving/simulation/sampled_race.hpp"

namespace ladders {
namespace {

void set_chances(const TeamDuel& duel, const TeamPosition& position, WinningStrategy& result) {
  result.win = duel.wins(position);
  result.finish_probability = duel.chance_of_a_winner(result.win);
}

void advise_on_roll(const TeamMatch& match, const TeamDuel& duel, Face face,
                    WinningStrategy& result) {
  const TeamBoard& board = match.board();
  const TeamMoves moves = board.moves(match.first(), face);
  const auto after = [&](const TeamMove* move) {
    TeamPosition position = match.first();
    board.play(position, face, move);
    return position;
  };
  const std::uint32_t best = moves.size() > 1 ? duel.best_moves(match.first(), face, moves) : 1;
  set_chances(duel, after(moves.size() > 0 ? &moves[std::countr_zero(best)] : nullptr), result);
  for (std::size_t option = 0; option < moves.size(); ++option) {
    const auto wins = duel.wins(after(&moves[option]));
    result.advice->options.push_back({square_name(moves[option].route->from), wins[0],
                                      duel.chance_of_a_draw(wins), (best >> option & 1U) != 0});
  }
}

std::shared_ptr<const TeamDuel> duel_or_refusal(TeamMatch& match) {
  try {
    return match.duel();
  } catch (const TooLarge& error) {
    fail<TooLarge>("the way to win cannot be found, as {}; use fewer `pieces`, or play the race",
                   reason(error));
  }
}

WinningStrategy::Match match_of(TeamMatch& given, std::array<Strategy, 2> strategies,
                                std::uint64_t seed) {
  Work& work = given.work();
  if (given.most_states() <= limits::team_joint_states) {
    Game game = given.game();
    game.strategies.assign(strategies.begin(), strategies.end());
    TeamMatch match(Board(game), 2, given.is_in_fractions(), work);
    if (const auto duel = unless_too_large([&] { return match.duel(); }))
      return {strategies, (*duel)->wins(match.first())};
  }
  constexpr std::int64_t games = 20'000;
  std::vector<TeamSeat> seats;
  seats.reserve(strategies.size());
  for (const Strategy strategy : strategies)
    seats.push_back(strategy == Strategy::best ? given.race().seat(0) : given.seat_for(strategy));
  const Race race = sampled_race(TeamRace(given.board(), seats), given.first(),
                                 {.games = games, .seed = seed}, work);
  return {strategies, {race.win[0], race.win[1]}, games};
}

}  // namespace

Face face_rolled(const TeamBoard& board, int value) {
  const auto face = board.board().face_showing(board.board().usual_roll(), value, "rolled");
  if (!face)
    fail("`rolled` is {}, which the dice {} cannot show; change it, or `dice`", roll_name(value),
         in_quotes(board.game().rules.dice.text()));
  return *face;
}

std::vector<WinningStrategy::Match> matches_against(TeamMatch& match,
                                                    std::span<const Strategy> others,
                                                    std::uint64_t seed) {
  const Strategy own = match.aims().front() == PlaysFor::win ? Strategy::best : Strategy::greedy;
  std::vector<WinningStrategy::Match> matches;
  for (const Strategy other : others) {
    if (other == own) continue;
    matches.push_back(match_of(match, {own, other}, seed));
    matches.push_back(match_of(match, {other, own}, seed));
  }
  return matches;
}

WinningStrategy winning_strategy(TeamMatch& match, const WinningOptions& options,
                                 std::optional<std::uint64_t> seed) {
  const bool is_placed = !match.game().pieces_at.empty();
  if (options.began) fail("`began` is for a game with `bust_on`; leave it out");
  if (options.rolled.size() > 1)
    fail("`rolled` lists {}; give the one that the dice show",
         counted(std::ssize(options.rolled), "value"));
  std::optional<Face> face;
  if (!options.rolled.empty()) face = face_rolled(match.board(), options.rolled.front());
  const auto duel = duel_or_refusal(match);
  WinningStrategy result{.game = match.game(), .request = options};
  result.request.at.clear();
  result.error_bound = duel->error;
  set_chances(*duel, match.first(), result);
  if (is_placed || face) {
    result.advice = {Moment::rolled};
    if (face) advise_on_roll(match, *duel, *face, result);
  } else if (seed && has_several_pieces(match.game())) {
    result.matches = matches_against(
        match, std::array{Strategy::fastest, Strategy::greedy, Strategy::random}, *seed);
    result.matches.insert(result.matches.begin(), {{Strategy::best, Strategy::best}, result.win});
  }
  return result;
}

}  // namespace ladders
