#include "ladders/base/words/words.hpp"
#include "ladders/front/api/kept_table.hpp"
#include "ladders/front/api/teams.hpp"
#include "ladders/solving/race/solve_race.hpp"
#include "ladders/solving/simulation/sampled_race.hpp"

namespace ladders {
namespace {

Race solved_whole(TeamMatch& match) {
  const bool fractions = match.is_in_fractions();
  const auto refuse_fractions = [] {
    fail<TooLarge>(
        "`fractions`: a race is solved exactly up to {} states, and this one has more; leave out "
        "`fractions`, or use fewer pieces, players or squares",
        grouped(limits::exact_joint_states));
  };
  if (match.most_states() > limits::team_joint_states) refuse_fractions();
  if (fractions && match.wants_to_win()) match.duel();
  const JointChain joint(match.race(), match.first(), match.work());
  if (fractions && joint.chain.size() > limits::exact_joint_states) refuse_fractions();
  constexpr double about_a_minute = 1e11;
  Race race =
      solve_race(joint, match.numbering().size(), fractions, {about_a_minute}, match.work());
  if (!fractions && std::ranges::count(match.aims(), PlaysFor::win) > 0) {
    const auto [first, second] = match.duel()->wins(match.first());
    const double score = (1 + first.value() - second.value()) / 2;
    allow_for_strategy(race, score - match.duel()->error, score + match.duel()->error);
  }
  return race;
}

/// Nothing if it is not a race of two that can be solved, by the strategies that are played.
std::shared_ptr<const TeamDuel> duel_if_any(TeamMatch& match) {
  if (match.board().players() != 2) return nullptr;
  try {
    return match.duel();
  } catch (const TooLarge&) {
    return nullptr;
  } catch (const TooLittleMemory&) {
    // Strategies that were given need no table to be played.
    return nullptr;
  }
}

/// `options.games` are played if it cannot be solved.
Race solved_or_sampled(TeamMatch& match, RaceOptions options) {
  if (match.is_in_fractions()) return solved_whole(match);
  const TeamRace& teams = match.race();
  if (match.most_states() <= limits::team_joint_states) {
    if (auto race = unless_too_large([&] { return solved_whole(match); })) return std::move(*race);
  }
  const auto duel = duel_if_any(match);
  constexpr std::int64_t races_for_lengths = 20'000;
  options.games = options.games.value_or(duel ? races_for_lengths : usual_games);
  Race race = sampled_race(teams, match.first(), options, match.work());
  if (!duel) return race;
  const auto wins = duel->wins(match.first());
  race.win.assign(wins.begin(), wins.end());
  race.finish_probability = duel->chance_of_a_winner(wins);
  race.error_bound = duel->error;
  race.length_sample = std::exchange(race.sample, {});
  return race;
}

Race of_match(Race race, TeamMatch& match) {
  race.game = match.game();
  race.plays_for = match.aims();
  return race;
}

}  // namespace

TeamMatch team_match(Game game, std::span<const Square> at, std::size_t players, bool fractions,
                     Work& work) {
  if (!at.empty() && !game.pieces_at.empty())
    fail("`at` and `pieces_at` both place pieces; give one of them");
  for (const Square square : at) game.pieces_at.push_back({square});
  Board board(game, work);
  TableKeeper keeper;
  if (!work.table().empty()) keeper = keeper_in(work.table(), board.game(), work);
  return {std::move(board), players, fractions, work, std::move(keeper)};
}

TeamMatch team_match(const Game& game, std::optional<Square> at, std::size_t players,
                     bool fractions, Work& work) {
  return team_match(game, at ? std::span(&*at, 1) : std::span<Square>(), players, fractions, work);
}

Race race(TeamMatch& match, const RaceOptions& options) {
  Work& work = match.work();
  if (options.games)
    return of_match(sampled_race(match.race(), match.first(), options, work), match);
  Race result = of_match(solved_or_sampled(match, options), match);
  if (result.sample)
    work.warn(message("this race is too large to solve, so {} were played; `games` says how many",
                      counted(result.sample->games, "race")));
  if (options.seed && !result.sample && !result.length_sample)
    work.warn(message("`seed` has no effect without `games`"));
  return result;
}

Race race_somehow(TeamMatch& match, std::optional<std::int64_t> games, std::uint64_t seed) {
  return of_match(solved_or_sampled(match, {.games = games, .seed = seed}), match);
}

}  // namespace ladders
