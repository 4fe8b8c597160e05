#include "ladders/base/words/names.hpp"
#include "ladders/front/api/simulate.hpp"
#include "ladders/front/api/strategy.hpp"
#include "ladders/front/api/teams.hpp"
#include "ladders/solving/analysis/over_time.hpp"
#include "ladders/solving/simulation/simulator.hpp"

namespace ladders {
namespace {

template <class T>
void add_team_part(Part part, LoneTeam& team, LengthEquations<T>& solved, const AnalysisPlan& plan,
                   Analysis& result) {
  if (part == Part::moments) result.moments = solved.moments();
  if (part == Part::jumps) set_uses(result.game, team.event_uses(solved), result);
  if (part != Part::shape) return;
  result.shape = unless_too_large([&] { return solved.shape(plan.budget); });
  if (!result.shape) result.skipped.push_back(part);
}

BestStrategy::Baseline figures_of_team(TeamMatch& match, Strategy strategy,
                                       double* error = nullptr) {
  LoneTeam team(match, match.seat_for(strategy));
  return in_arithmetic(match.is_in_fractions(), [&]<class T>() {
    LengthEquations<T> solved(team.course());
    BestStrategy::Baseline figures = baseline_of(name_of(strategy), solved);
    if (error != nullptr) *error = solved.error();
    return figures;
  });
}

}  // namespace

Analysis analyze(TeamMatch& match, LoneTeam& team, const AnalysisPlan& plan) {
  return in_arithmetic(plan.fractions, [&]<class T>() {
    LengthEquations<T> solved(team.course());
    Analysis result;
    result.game = match.game();
    result.state_count = std::ranges::count(solved.course().chain().begins_turn, 1);
    result.finish_probability = solved.walk().reported_probability();
    result.trap_squares = team.trap_squares();
    for (const Part part : std::set(plan.parts.begin(), plan.parts.end())) {
      match.work().progress("Solving", -1);
      add_team_part(part, team, solved, plan, result);
    }
    result.error_bound = solved.error();
    return result;
  });
}

Simulation simulate(TeamMatch& match, const SimulateOptions& options) {
  Work& work = match.work();
  Simulation result = sample_to_play(match.game(), options);
  const TeamRace& race = match.race();
  record_sample(
      match.board().board(),
      play_teams({race, match.first(), result.games, result.seed, options.max_turns}, work),
      result);
  if (match.numbering().count() > limits::quickly_solved_teams && !options.fractions) {
    work.warn("this game is too large to solve quickly, so the exact figures are left out");
    return result;
  }
  LoneTeam team(match);
  result.exact =
      analyze(match, team, {{Part::moments, Part::shape, Part::jumps}, options.fractions});
  if (result.length.max)
    result.exact_cumulative = cumulative_up_to(team.course(), *result.length.max, brief_budget);
  if (result.capped > 0) work.warn("the exact figures are those of the game without a cap");
  return result;
}

BestStrategy best_strategy(TeamMatch& match, const StrategyOptions& options) {
  std::vector<Face> faces(match.board().faces().size());
  std::iota(faces.begin(), faces.end(), 0);
  if (options.rolled) faces = {face_rolled(match.board(), *options.rolled)};
  BestStrategy result;
  result.game = match.game();
  const BestStrategy::Baseline best =
      figures_of_team(match, Strategy::fastest, &result.error_bound);
  result.finish_probability = best.finish_probability;
  result.mean = best.mean;
  result.mean_if_finished = best.mean_if_finished;
  result.is_proven = match.fastest()->proof().is_complete;
  result.error_bound += match.fastest()->proof().doubt;
  if (options.rolled || !match.game().pieces_at.empty())
    result.decisions =
        match.fastest()->decisions(match.first(), faces, options.fractions, match.work());
  for (const Strategy simple : {Strategy::first, Strategy::random, Strategy::greedy})
    result.baselines.push_back(figures_of_team(match, simple));
  return result;
}

}  // namespace ladders
