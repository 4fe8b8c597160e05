// The one place that chooses how a race is solved. The general way is the joint chain of all the
// pieces. The shortcuts are far cheaper where they apply.

#include "ladders/solving/race/solve_race.hpp"

#include "ladders/base/words/words.hpp"
#include "ladders/rules/race/winning_policy.hpp"
#include "ladders/solving/analysis/shape.hpp"
#include "ladders/solving/race/exact_pair.hpp"
#include "ladders/solving/race/follow_race.hpp"
#include "ladders/solving/race/independent_race.hpp"
#include "ladders/solving/race/joint_race.hpp"
#include "ladders/solving/race/joint_walk.hpp"
#include "ladders/solving/race/tensor_race.hpp"
#include "ladders/solving/race/timeline.hpp"

namespace ladders {
namespace {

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

/// The shortcuts in floating point follow a race until it settles, and nothing tells beforehand
/// whether it will. So they may spend what the joint chain would cost, and then turn to that.
GeneralWay general_way(double states, double budget, std::function<Race(bool)> solve) {
  constexpr double cost_of_a_state = 3e4;
  constexpr double a_moment = 3e7;
  const double cost = cost_of_a_state * states;
  if (cost > budget) return {};
  return {
      .solve = std::move(solve), .patience = a_moment + cost, .is_quick = cost <= race_budget / 10};
}

GeneralWay joint_chain_within(double budget, SolvedGame& game, const std::vector<Square>& seats) {
  if (JointChain::is_too_large(game.model(), seats.size())) return {};
  return general_way(JointChain::most_states(game.model(), seats.size()), budget,
                     [&](bool has_rounds) {
                       return solve_joint_race(game.model(), seats, false, has_rounds, game.work());
                     });
}

Race solve_watched_race(const PlayedBoard& board, const std::vector<Square>& seats, bool fractions,
                        RaceEffort effort, Work& work) {
  const WinningPolicy& policy = *board.winning();
  Race race =
      solve_race(JointChain(board, seats, work), policy.race.columns(), fractions, effort, work);
  if (!fractions) allow_for_strategy(race, policy.least_score, policy.most_score);
  return race;
}

}  // namespace

void allow_for_strategy(Race& race, double least_score, double most_score) {
  const double score = (1 + race.win[0].value() - race.win[1].value()) / 2;
  race.error_bound += std::max(score - least_score, most_score - score);
}

Race solve_race(const JointChain& joint, std::size_t places, bool fractions, RaceEffort effort,
                Work& work) {
  if (fractions) return solve_joint_race(joint, true, effort.has_rounds, work);
  // Following the chain is quicker than solving it.
  constexpr double usual_rounds = 100;
  // This leaves room within 1e-10 for the error of a strategy.
  constexpr double goal = 1e-11;
  const auto edges = static_cast<double>(joint.chain.edges.size());
  const GeneralWay general = general_way(joint.chain.size(), effort.budget, [&](bool has_rounds) {
    return solve_joint_race(joint, false, has_rounds, work, {.goal = goal});
  });
  const auto followed = unless_too_large([&] {
    if (!JointWalk::suits(joint)) refuse_unsettled_race();
    JointWalk walk(joint, work);
    return follow_race(walk, {edges, usual_rounds, places, goal}, effort, general, work);
  });
  if (!followed && !general.solve) refuse_unsettled_race();
  return followed ? *followed : general.solve(effort.has_rounds);
}

Race solve_race(SolvedGame& game, const std::vector<Square>& seats, bool fractions,
                RaceEffort effort) {
  if (const auto winner = std::ranges::find(seats, game.board().last()); winner != seats.end())
    return decided_race(seats.size(), winner - seats.begin(), fractions);
  if (game.board().winning() != nullptr)
    return solve_watched_race(game.board(), seats, fractions, effort, game.work());

  const bool are_independent = seats.size() == 1 || !pieces_interact(game.board());
  if (fractions && are_independent && seats.size() == 2) return solve_exact_pair(game, seats);
  if (fractions) return solve_joint_race(game.model(), seats, true, effort.has_rounds, game.work());

  const GeneralWay general = joint_chain_within(effort.budget, game, seats);
  if (are_independent) return solve_independent_race(game, seats, effort, general);
  // The tensor has the same moves for every seat.
  if (!game.model().has_layers()) return solve_tensor_race(game, seats, effort, general);
  if (general.solve) return general.solve(effort.has_rounds);
  fail<TooLarge>(
      "`strategy`: with a strategy for each player, pieces that meet are solved up to {} joint "
      "states, and these have {:.3g}; sample this race with `games=1e6`",
      grouped(limits::joint_states), JointChain::most_states(game.model(), seats.size()));
}

}  // namespace ladders
